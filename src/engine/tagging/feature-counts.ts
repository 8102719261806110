import type { Rows, SparseRows } from '../numbers/sparse-rows';
import { sharedArray } from '../runtime/shared-array';
import type { Documents } from './documents';
import { PAIRED_WORDS, pairNumber } from './word-pairs';

const TITLE_WEIGHT = 2;
const DAMPED = Float32Array.from({ length: 64 }, (_, count) => 1 + Math.log(count));

/** Each document's terms with damped counts, in which the title weighs double. Pairs, if given, are numbered after the terms. */
export function countFeatures(
  { size, tokens, titleLengths }: Documents,
  termCount: number,
  pairs?: Rows,
): SparseRows {
  const words = tokens.indices;
  const paired = pairs ? PAIRED_WORDS : 0;
  const offsets = sharedArray(Uint32Array, size + 1);
  const indices = sharedArray(Uint32Array, words.length + Math.min(words.length, size * paired));
  const values = sharedArray(Float32Array, indices.length);
  const after = new Uint32Array(termCount + (pairs?.indices.length ?? 0));
  let length = 0;
  for (let row = 0; row < size; row++) {
    const start = length;
    const from = tokens.offsets[row];
    const body = from + titleLengths[row];
    for (let at = from, end = tokens.offsets[row + 1]; at < end; at++) {
      const term = words[at];
      if (after[term] <= start) {
        indices[length++] = term;
        after[term] = length;
      }
      values[after[term] - 1] += at < body ? TITLE_WEIGHT : 1;
      const pair = at > from && at - from < paired ? pairNumber(pairs!, words[at - 1], term) : -1;
      if (pair < 0 || after[termCount + pair] > start) continue;
      indices[length] = termCount + pair;
      values[length++] = 1;
      after[termCount + pair] = length;
    }
    for (let at = start; at < length; at++) {
      const count = values[at] | 0;
      values[at] = count < DAMPED.length ? DAMPED[count] : 1 + Math.log(count);
    }
    offsets[row + 1] = length;
  }
  return { offsets, indices: indices.subarray(0, length), values: values.subarray(0, length) };
}

/** Adds to `uses` how many of `rows` hold each feature. Lists in `met` those that had none yet, and returns their number. */
export function addUses(
  { offsets, indices }: Rows,
  rows: Uint32Array,
  uses: Uint32Array,
  met: Uint32Array,
): number {
  let found = 0;
  for (let place = 0; place < rows.length; place++) {
    for (let at = offsets[rows[place]], end = offsets[rows[place] + 1]; at < end; at++)
      if (uses[indices[at]]++ === 0) met[found++] = indices[at];
  }
  return found;
}

/** The IDF of each feature among `rows`, or 0 if none of them holds it. */
export function raritiesOf(uses: Uint32Array, documents: number): Float32Array {
  const rarities = sharedArray(Float32Array, uses.length);
  for (let feature = 0; feature < uses.length; feature++)
    if (uses[feature] > 0) rarities[feature] = 1 + Math.log((documents + 1) / (uses[feature] + 1));
  return rarities;
}
