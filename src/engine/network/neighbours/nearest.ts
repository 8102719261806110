import { rowCount, transpose, type SparseRows } from '../../numbers/sparse-rows';
import { sharedArray } from '../../runtime/shared-array';

export interface NeighbourSearch {
  /** Unit rows, in time order. */
  vectors: SparseRows;
  termCount: number;
  steps: Int32Array;
  /** What a cosine is multiplied by, for each distance in steps. */
  decay: Float32Array;
  /** Neighbours for each row. */
  count: number;
  /** A word is followed to this many of its uses before a row, and as many after it. */
  reach: number;
}

/** `count` places for each row, nearest first. An empty place has the weight 0. */
export interface Neighbours {
  count: number;
  rows: Uint32Array;
  weights: Float32Array;
}

/** exp(−Δt / memory) for every Δt of a period. */
export function timeDecay(length: number, memory: number): Float32Array {
  return Float32Array.from({ length }, (_, distance) => Math.exp(-distance / memory));
}

/**
 * Each row's nearest rows by cosine × time decay. A word counts only between rows that are within
 * `reach` of its uses of each other. That is exact for rare words, which carry the weight, and drops
 * the far uses of common ones, so the work grows in line with the corpus.
 */
export function nearestNeighbours(search: NeighbourSearch): Neighbours {
  const { vectors, steps, decay, count, reach } = search;
  const size = rowCount(vectors);
  const { offsets, indices: users, values: strengths } = transpose(vectors, search.termCount);
  const places = offsets.slice();
  const rows = sharedArray(Uint32Array, size * count);
  const weights = sharedArray(Float32Array, size * count);
  const cosines = new Float32Array(size);
  const touched = new Uint32Array(size + 1);
  for (let row = 0; row < size; row++) {
    let touches = 0;
    for (let at = vectors.offsets[row]; at < vectors.offsets[row + 1]; at++) {
      const term = vectors.indices[at];
      const strength = vectors.values[at];
      const place = places[term]++;
      const end = Math.min(offsets[term + 1], place + reach + 1);
      for (let use = Math.max(offsets[term], place - reach); use < end; use++) {
        const other = users[use];
        const sum = cosines[other];
        touched[touches] = other;
        touches += +(sum === 0);
        cosines[other] = sum + strength * strengths[use];
      }
    }
    cosines[row] = 0;

    const first = row * count;
    const step = steps[row];
    let weakest = 0;
    for (let at = 0; at < touches; at++) {
      const other = touched[at];
      const cosine = cosines[other];
      cosines[other] = 0;
      if (cosine <= weakest) continue;
      const weight = Math.fround(cosine * decay[Math.abs(steps[other] - step)]);
      if (weight <= weakest) continue;
      let to = first + count - 1;
      for (; to > first && weights[to - 1] < weight; to--) {
        weights[to] = weights[to - 1];
        rows[to] = rows[to - 1];
      }
      weights[to] = weight;
      rows[to] = other;
      weakest = weights[first + count - 1];
    }
  }
  return { count, rows, weights };
}
