/**
 * How surprising an interval is for one word, from its documents with the word (hits) and without (misses).
 * Both functions are 0 unless the word is commoner there than overall. The score never falls as the
 * first count rises or the second one falls, which is all that the search relies on.
 */
export interface Measure {
  score(hits: number, misses: number): number;
  /** At least the score, and quick. */
  bound(hits: number, misses: number): number;
}

export function isExcess(hits: number, misses: number, holders: number, total: number): boolean {
  return hits * total > (hits + misses) * holders;
}
