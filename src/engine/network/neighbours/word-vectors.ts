import { rowCount, type SparseRows } from '../../numbers/sparse-rows';
import { sharedArray } from '../../runtime/shared-array';

/** A long text is known by this many of its words, so that it costs no more than a short one. */
const MOST_WORDS = 48;
/** A text leads with its subject: its first word counts double, and this far in a word counts one and a half times. */
const LEAD_WORDS = 5;

/** What the weight of a word depends on. */
export interface WordUse {
  size: number;
  /** How many of the `size` documents hold each term. */
  frequencies: Uint32Array;
}

/** Rounded to single precision, where every JavaScript engine's logarithm agrees. */
function rarity({ size, frequencies }: WordUse, term: number): number {
  return Math.fround(Math.log((size + 1) / frequencies[term]));
}

/** The entries of a row that is too long, cut to those with the highest TF-IDF. */
function tellingEntries(counts: SparseRows, entries: number[], use: WordUse): number[] {
  return entries
    .map((at) => ({ at, weight: counts.values[at] * rarity(use, counts.indices[at]) }))
    .toSorted((a, b) => b.weight - a.weight || a.at - b.at)
    .slice(0, MOST_WORDS)
    .map(({ at }) => at);
}

/**
 * Rows of unit length: each word, present or absent, times its IDF and a bonus for coming early.
 * Words used once link nothing and are left out.
 */
export function wordVectors(counts: SparseRows, use: WordUse): SparseRows {
  const rows = rowCount(counts);
  const offsets = sharedArray(Uint32Array, rows + 1);
  const capacity = Math.min(counts.indices.length, rows * MOST_WORDS);
  const indices = sharedArray(Uint32Array, capacity);
  const values = sharedArray(Float32Array, capacity);
  let to = 0;
  for (let row = 0; row < rows; row++) {
    let entries: number[] = [];
    for (let at = counts.offsets[row]; at < counts.offsets[row + 1]; at++) {
      if (use.frequencies[counts.indices[at]] > 1) entries.push(at);
    }
    if (entries.length > MOST_WORDS) entries = tellingEntries(counts, entries, use);
    let squares = 0;
    for (const at of entries) {
      const lead = 1 + LEAD_WORDS / (LEAD_WORDS + at - counts.offsets[row]);
      const weight = lead * rarity(use, counts.indices[at]);
      indices[to] = counts.indices[at];
      values[to++] = weight;
      squares += weight * weight;
    }
    const length = Math.sqrt(squares);
    for (let at = offsets[row]; at < to; at++) values[at] /= length;
    offsets[row + 1] = to;
  }
  return { offsets, indices: indices.subarray(0, to), values: values.subarray(0, to) };
}
