import { offsetsOf, type SparseRows } from '../../numbers/sparse-rows';
import { sharedArray } from '../../runtime/shared-array';
import { shares, type Context } from '../../runtime/task';
import fitTagBlocks, { BLOCK, START_SCORE, type LinearProblem } from './fit-tag-blocks.task';

/** One linear SVM for each tag, as a sparse matrix of features by tags. */
export async function fitLinear(problem: LinearProblem, context: Context): Promise<SparseRows> {
  const parts = Math.min(context.threads, Math.ceil(problem.tagCount / BLOCK));
  const fitted = await context.spread(fitTagBlocks, shares(problem, parts));
  const blocks = fitted.flat().toSorted((a, b) => a.block - b.block);
  const lengths = new Uint32Array(problem.features);
  for (const { places } of blocks)
    for (let at = 0; at < places.length; at++) lengths[(places[at] / BLOCK) | 0]++;
  const offsets = offsetsOf(lengths);
  const next = offsets.slice();
  const indices = sharedArray(Uint32Array, offsets[problem.features]);
  const weights = sharedArray(Float32Array, indices.length);
  for (const { block, places, values } of blocks) {
    for (let at = 0; at < places.length; at++) {
      const to = next[(places[at] / BLOCK) | 0]++;
      indices[to] = BLOCK * block + (places[at] % BLOCK);
      weights[to] = values[at];
    }
  }
  return { offsets, indices, values: weights };
}

/** Fills `scores` with every tag's margin for one row of `vectors`. */
export function scoreTags(linear: SparseRows, vectors: SparseRows, row: number, scores: Float64Array): void {
  const { offsets, indices, values } = linear;
  scores.fill(START_SCORE);
  for (let entry = vectors.offsets[row]; entry < vectors.offsets[row + 1]; entry++) {
    const feature = vectors.indices[entry];
    const value = vectors.values[entry];
    for (let at = offsets[feature], end = offsets[feature + 1]; at < end; at++)
      scores[indices[at]] += value * values[at];
  }
}
