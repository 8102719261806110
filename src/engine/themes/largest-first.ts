import { offsetsOf } from '../numbers/sparse-rows';

/** The sizes' indices, by a counting sort. */
export function largestFirst(sizes: Uint32Array): Uint32Array {
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const tally = new Uint32Array(largest + 1);
  for (let at = 0; at < sizes.length; at++) tally[largest - sizes[at]]++;
  const next = offsetsOf(tally);
  const order = new Uint32Array(sizes.length);
  for (let at = 0; at < sizes.length; at++) order[next[largest - sizes[at]]++] = at;
  return order;
}
