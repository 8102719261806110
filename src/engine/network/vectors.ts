import type { SparseRows } from '../numbers/sparse-rows';
import { sharedArray } from '../runtime/shared-array';

/** log(N / df) for each term. */
export function inverseFrequencies(frequencies: Uint32Array, size: number): Float64Array {
  const weights = new Float64Array(frequencies.length);
  for (let term = 0; term < weights.length; term++)
    if (frequencies[term] > 0) weights[term] = Math.log(size / frequencies[term]);
  return weights;
}

/** TF-IDF rows of length 1, so that a dot product is a cosine. */
export function unitVectors({ offsets, indices, values: counts }: SparseRows, idf: Float64Array): SparseRows {
  const values = sharedArray(Float32Array, counts.length);
  for (let row = 0; row + 1 < offsets.length; row++) {
    const end = offsets[row + 1];
    let squares = 0;
    for (let at = offsets[row]; at < end; at++) squares += (counts[at] * idf[indices[at]]) ** 2;
    const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
    for (let at = offsets[row]; at < end; at++) values[at] = counts[at] * idf[indices[at]] * scale;
  }
  return { offsets, indices, values };
}
