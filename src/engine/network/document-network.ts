import { offsetsOf, transpose, type SparseRows } from '../numbers/sparse-rows';
import { GrowingArray } from '../runtime/growing-array';

export function documentNetwork(
  vectors: SparseRows,
  termCount: number,
  steps: Int32Array,
  period: number,
  tau: number,
): SparseRows {
  const index = transpose(vectors, termCount);
  const sums = new Float64Array(steps.length);
  const lengths = new Uint32Array(steps.length);
  const indices = new GrowingArray(Uint32Array);
  const values = new GrowingArray(Float32Array);
  for (let row = 0; row < steps.length; row++) {
    for (let at = vectors.offsets[row]; at < vectors.offsets[row + 1]; at++) {
      const term = vectors.indices[at];
      for (let to = index.offsets[term]; to < index.offsets[term + 1]; to++)
        sums[index.indices[to]] += vectors.values[at] * index.values[to];
    }
    for (let other = 0; other < steps.length; other++) {
      if (other === row || sums[other] <= tau) continue;
      const weight = sums[other] + Math.log(1 - Math.abs(steps[row] - steps[other]) / period);
      if (weight <= tau) continue;
      indices.push(other);
      values.push(weight);
      lengths[row]++;
    }
    sums.fill(0);
  }
  return { offsets: offsetsOf(lengths), indices: indices.view(), values: values.view() };
}
