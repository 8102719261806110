import { create } from 'zustand';
import { onProjectChange, type Project } from './project';

export interface Reading {
  /** The list that it was opened from, to step through. */
  documents: Uint32Array;
  position: number;
  /** The terms to mark. */
  terms?: number[];
  /** A search whose matches to mark. */
  query?: string;
  /** Where the documents are, if not in the open project. */
  project?: Project;
}

export const useReader = create<{ reading?: Reading }>(() => ({}));

/** Opens a document over any screen; with no argument, closes it. */
export function read(reading?: Reading): void {
  useReader.setState({ reading });
}

onProjectChange(() => read());
