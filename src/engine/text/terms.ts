import type { Corpus } from '../corpus/corpus';
import type { Rows, SparseRows } from '../numbers/sparse-rows';
import type { TextSettings } from './settings';

export type Texts = Pick<Corpus, 'size' | 'titles' | 'texts'>;

/** A corpus's words. Terms are numbered in order of first use. */
export interface Terms {
  /** Differs between any two results, so later stages can cache on it. */
  key: string;
  /** With whatever was detected filled in, so that other texts can be read in the same way. */
  settings: TextSettings;
  /** Each term as it is matched: normalised and stemmed. */
  stems: string[];
  /** Each term as it is shown: its commonest spelling. */
  spellings: string[];
  /** Each document's terms in reading order, the title's first. */
  tokens: Rows;
  /** How many of each document's tokens come from its title. */
  titleLengths: Uint32Array;
  /** Documents by terms, with counts. A row's terms are in order of first use in it. */
  counts: SparseRows;
  /** For each document, the first one in the file with the same text: itself unless it is a copy. */
  originals: Uint32Array;
}

/** What it takes to read other texts with a corpus's terms. It is plain JSON, so a model can store it. */
export type Vocabulary = Pick<Terms, 'settings' | 'stems'>;
