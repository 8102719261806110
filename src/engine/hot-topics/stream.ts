import { clockOf, stepOf, type Clock, type TimeUnit } from '../corpus/clock';
import type { Corpus } from '../corpus/corpus';
import {
  columnCounts,
  everyIndex,
  offsetsOf,
  selectRows,
  type Rows,
  type SparseRows,
} from '../numbers/sparse-rows';
import { sharedArray, sharedCopy } from '../runtime/shared-array';
import type { Terms } from '../text/terms';

/** All that a detector sees: one row for each distinct text with words, in time order, and no labels. */
export interface Stream {
  /** Differs between any two streams, so later stages can cache on it. */
  key: string;
  size: number;
  counts: SparseRows;
  termCount: number;
  /** How many rows hold each term. */
  frequencies: Uint32Array;
  /** Each term as it is shown. */
  spellings: string[];
  /** The terms are the user's own tokens, so none may be merged. */
  verbatim: boolean;
  clock: Clock;
  /** Each row's step on the clock. Never falls. */
  steps: Int32Array;
  /** The corpus's documents behind each row: the earliest, then its copies. */
  documents: Rows;
}

export function streamOf(
  corpus: Pick<Corpus, 'size' | 'times' | 'precision'>,
  terms: Terms,
  unit?: TimeUnit,
): Stream {
  const { times } = corpus;
  const { counts, originals } = terms;
  const inTimeOrder = everyIndex(corpus.size)
    .filter((document) => counts.offsets[document + 1] > counts.offsets[document])
    .toSorted((a, b) => times[a] - times[b] || a - b);

  const rowOfOriginal = new Int32Array(corpus.size).fill(-1);
  const copies: number[] = [];
  for (const document of inTimeOrder) {
    const original = originals[document];
    if (rowOfOriginal[original] < 0) rowOfOriginal[original] = copies.push(0) - 1;
    copies[rowOfOriginal[original]]++;
  }
  const documents = { offsets: offsetsOf(copies), indices: sharedArray(Uint32Array, inTimeOrder.length) };
  const next = documents.offsets.slice();
  for (const document of inTimeOrder)
    documents.indices[next[rowOfOriginal[originals[document]]]++] = document;

  const earliest = documents.offsets.slice(0, -1).map((at) => documents.indices[at]);
  const clock = clockOf(times, corpus.precision, unit);
  const rows = selectRows(counts, earliest);
  return {
    key: `${terms.key} ${clock.unit}`,
    size: earliest.length,
    counts: rows,
    termCount: terms.stems.length,
    frequencies: columnCounts(rows, terms.stems.length),
    spellings: terms.spellings,
    verbatim: terms.settings.tokenizer === 'whitespace',
    clock,
    steps: sharedCopy(
      Int32Array,
      earliest.map((document) => stepOf(clock, times[document])),
    ),
    documents,
  };
}

/** The documents behind the rows, in the rows' order, each original followed by its copies. */
export function documentsOf({ documents: { offsets, indices } }: Stream, rows: Uint32Array): Uint32Array {
  const documents = new Uint32Array(rows.reduce((sum, row) => sum + offsets[row + 1] - offsets[row], 0));
  let to = 0;
  for (const row of rows)
    for (let at = offsets[row]; at < offsets[row + 1]; at++) documents[to++] = indices[at];
  return documents;
}
