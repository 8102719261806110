import type { Rows } from '../numbers/sparse-rows';

/** How many of `documents` each group holds, given each document's groups. Groups that hold none are left out. */
export function sharedCounts({ offsets, indices }: Rows, documents: ArrayLike<number>): Map<number, number> {
  const counts = new Map<number, number>();
  for (let member = 0; member < documents.length; member++) {
    const document = documents[member];
    for (let at = offsets[document]; at < offsets[document + 1]; at++)
      counts.set(indices[at], (counts.get(indices[at]) ?? 0) + 1);
  }
  return counts;
}

/** The F-measure of two sets, in percent: the harmonic mean of the share that each has of the other. */
export function fMeasure(shared: number, size: number, otherSize: number): number {
  return (200 * shared) / (size + otherSize);
}

export const SIDES = ['first', 'both', 'second'] as const;
export type Side = (typeof SIDES)[number];

/** The documents that only the first topic has, that both have, and that only the second has, in their own order. */
export function splitDocuments(first: Uint32Array, second: Uint32Array): Record<Side, Uint32Array> {
  const inFirst = new Set(first);
  const inSecond = new Set(second);
  return {
    first: first.filter((document) => !inSecond.has(document)),
    both: first.filter((document) => inSecond.has(document)),
    second: second.filter((document) => !inFirst.has(document)),
  };
}
