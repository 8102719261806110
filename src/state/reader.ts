import { create } from 'zustand';
import { onProjectChange } from './project';

export interface Reading {
  /** The list that it was opened from, to step through. */
  documents: Uint32Array;
  position: number;
  /** The terms to mark. */
  terms?: number[];
}

export const useReader = create<{ reading?: Reading }>(() => ({}));

/** Opens a document over any screen; with no argument, closes it. */
export function read(reading?: Reading): void {
  useReader.setState({ reading });
}

onProjectChange(() => read());
