import type { Significance } from './detector';

export interface Topic {
  /** The same for the same documents, whichever run found them. */
  id: string;
  label: string;
  /** The first and the last moment of its period, as in `Corpus.times`. */
  start: number;
  end: number;
  /** Its most over-represented words, as they are spelt, and their terms. */
  words: string[];
  terms: number[];
  /** Most central first; copies follow their original. */
  documents: Uint32Array;
  /** The id of the larger topic that it is a part of. */
  parent?: string;
  significance?: Significance;
  /** Still growing at the end of the corpus. */
  rising?: boolean;
}
