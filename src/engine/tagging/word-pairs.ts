import { firstAtLeast } from '../numbers/lists';
import { offsetsOf, type Rows } from '../numbers/sparse-rows';
import { GrowingArray } from '../runtime/growing-array';
import { sharedCopy } from '../runtime/shared-array';
import type { Documents } from './documents';

/** Pairs are taken from this many words at a document's start, where it says what it is about. */
export const PAIRED_WORDS = 28;
const DOCUMENTS_PER_USE = 20_000;

/** For each term, those that repeatedly follow it, in rising order. A pair's number is its place in `indices`. */
export function repeatedPairs({ size, tokens }: Documents, termCount: number): Rows {
  const { offsets, indices } = tokens;
  const lengths = new Uint32Array(termCount);
  const lastPaired = (row: number): number => Math.min(offsets[row + 1], offsets[row] + PAIRED_WORDS) - 1;
  for (let row = 0; row < size; row++)
    for (let at = offsets[row], end = lastPaired(row); at < end; at++) lengths[indices[at]]++;
  const starts = offsetsOf(lengths);
  const next = starts.slice();
  const followers = new Uint32Array(starts[termCount]);
  for (let row = 0; row < size; row++)
    for (let at = offsets[row], end = lastPaired(row); at < end; at++)
      followers[next[indices[at]]++] = indices[at + 1];

  const least = Math.max(2, Math.ceil(size / DOCUMENTS_PER_USE));
  const uses = new Uint32Array(termCount);
  const kept = new GrowingArray(Uint32Array);
  for (let term = 0; term < termCount; term++) {
    const from = kept.length;
    for (let at = starts[term]; at < starts[term + 1]; at++)
      if (++uses[followers[at]] === least) kept.push(followers[at]);
    for (let at = starts[term]; at < starts[term + 1]; at++) uses[followers[at]] = 0;
    lengths[term] = kept.length - from;
    if (lengths[term] > 1) kept.values.subarray(from, kept.length).sort();
  }
  return { offsets: offsetsOf(lengths), indices: sharedCopy(Uint32Array, kept.view()) };
}

/** −1 for a pair that is not listed. */
export function pairNumber({ offsets, indices }: Rows, first: number, second: number): number {
  const at = firstAtLeast(indices, second, offsets[first], offsets[first + 1]);
  return at < offsets[first + 1] && indices[at] === second ? at : -1;
}
