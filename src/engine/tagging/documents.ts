import { MINUTE } from '../corpus/clock';
import type { Corpus } from '../corpus/corpus';
import { selectLists } from '../numbers/lists';
import type { Rows } from '../numbers/sparse-rows';
import { sharedArray } from '../runtime/shared-array';
import type { Vocabulary } from '../text/terms';
import { termNumbers, UNKNOWN_TERM } from '../text/vocabulary';
import { withPieces, type Words } from './word-pieces';

/** All that a tagger sees of the documents that it suggests for. Their tags are no part of it. */
export interface Documents {
  size: number;
  tokens: Rows;
  titleLengths: Uint32Array;
  /** UTC, so that a model serves files of any zone. */
  times: Float64Array;
}

export interface TagVocabulary extends Vocabulary {
  /** Whether each word is followed by its pieces. */
  pieces: boolean;
}

export type Dates = Pick<Corpus, 'times' | 'zoneMinutes'>;

export function selectDocuments(all: Documents, rows: Uint32Array): Documents {
  return {
    size: rows.length,
    tokens: selectLists(all.tokens, rows),
    titleLengths: rows.map((row) => all.titleLengths[row]),
    times: Float64Array.from(rows, (row) => all.times[row]),
  };
}

/** Some rows in the terms of a model's vocabulary, less the words that it lacks. */
export function knownWords(
  words: Words,
  rows: Uint32Array,
  stems: string[],
): Pick<Words, 'tokens' | 'titleLengths'> {
  const numbers = termNumbers(stems);
  const renumbered = Int32Array.from(words.stems, (stem) => numbers.get(stem) ?? UNKNOWN_TERM);
  const { offsets: starts, indices: source } = words.tokens;
  const offsets = sharedArray(Uint32Array, rows.length + 1);
  const indices = sharedArray(
    Uint32Array,
    rows.reduce((sum, row) => sum + starts[row + 1] - starts[row], 0),
  );
  const titleLengths = sharedArray(Uint32Array, rows.length);
  let length = 0;
  for (let place = 0; place < rows.length; place++) {
    const titleEnd = starts[rows[place]] + words.titleLengths[rows[place]];
    for (let at = starts[rows[place]], end = starts[rows[place] + 1]; at < end; at++) {
      if (renumbered[source[at]] === UNKNOWN_TERM) continue;
      indices[length++] = renumbered[source[at]];
      if (at < titleEnd) titleLengths[place]++;
    }
    offsets[place + 1] = length;
  }
  return { tokens: { offsets, indices: indices.subarray(0, length) }, titleLengths };
}

/** `words` were extracted with the vocabulary's settings. */
export function documentsOf(
  { times, zoneMinutes }: Dates,
  words: Words,
  rows: Uint32Array,
  { stems, pieces }: Omit<TagVocabulary, 'settings'>,
): Documents {
  return {
    ...knownWords(pieces ? withPieces(words) : words, rows, stems),
    size: rows.length,
    times: Float64Array.from(rows, (row) => times[row] - zoneMinutes * MINUTE),
  };
}
