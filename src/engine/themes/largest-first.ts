import { groupByKey } from '../numbers/lists';

/** The sizes' indices. Equal sizes keep their order. */
export function largestFirst(sizes: Uint32Array): Uint32Array {
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const shortfalls = sizes.map((size) => largest - size);
  return groupByKey(shortfalls, largest + 1).indices;
}
