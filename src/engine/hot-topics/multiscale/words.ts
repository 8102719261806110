import type { SparseRows } from '../../numbers/sparse-rows';

/** What is searched: a stream, or some of its texts with their dates shuffled. */
export interface Sample {
  /** Each row's word vector, in time order. */
  vectors: SparseRows;
  /** How many of those hold each term. */
  frequencies: Uint32Array;
  steps: Int32Array;
}

/** Called with a term, how many of the rows hold it, and the binomial log likelihood ratio of that. */
export type WordVisitor = (term: number, hits: number, evidence: number) => void;

/** Gives a function that visits the words that a set of rows uses more often than the stream does. */
export function wordSurveyor({
  vectors: { offsets, indices },
  frequencies,
}: Sample): (rows: Uint32Array, visit: WordVisitor) => void {
  const size = offsets.length - 1;
  const logs = new Float64Array(size + 1);
  for (let count = 1; count <= size; count++) logs[count] = Math.log(count);
  const counts = new Uint32Array(frequencies.length);
  const seen = new Uint32Array(frequencies.length + 1);
  return (rows, visit) => {
    const { length } = rows;
    let distinct = 0;
    for (let place = 0; place < length; place++) {
      for (let at = offsets[rows[place]], end = offsets[rows[place] + 1]; at < end; at++) {
        seen[distinct] = indices[at];
        distinct += +(counts[indices[at]]++ === 0);
      }
    }
    for (let at = 0; at < distinct; at++) {
      const term = seen[at];
      const hits = counts[term];
      counts[term] = 0;
      const holders = frequencies[term];
      if (hits < 2 || hits * size <= length * holders) continue;
      const misses = length - hits;
      visit(
        term,
        hits,
        hits * (logs[hits] - logs[holders]) +
          misses * (logs[misses] - logs[size - holders]) +
          length * (logs[size] - logs[length]),
      );
    }
  };
}
