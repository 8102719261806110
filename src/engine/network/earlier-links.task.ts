import type { SparseRows } from '../numbers/sparse-rows';
import { GrowingArray } from '../runtime/growing-array';
import { sharedCopy } from '../runtime/shared-array';
import { defineTask, type Share } from '../runtime/task';
import { linkSearch, type TimedVectors } from './link-search';

interface Input extends Share {
  documents: TimedVectors;
  tau: number;
}

const ROWS_A_REPORT = 2048;

/** The links to earlier rows of rows `part`, `part + parts` and so on. Later rows cost more, hence the interleaving. */
export default defineTask<Input, SparseRows>('earlier-links', ({ documents, tau, part, parts }, context) => {
  const size = documents.steps.length;
  const search = linkSearch(documents, tau);
  const offsets = new Uint32Array(Math.ceil((size - part) / parts) + 1);
  const indices = new GrowingArray(Uint32Array);
  const values = new GrowingArray(Float32Array);
  for (let row = part, done = 1; row < size; row += parts, done++) {
    const { others, weights } = search(row);
    indices.reserve(others.length);
    values.reserve(others.length);
    indices.values.set(others, indices.length);
    values.values.set(weights, values.length);
    offsets[done] = indices.length = values.length += others.length;
    if (done % ROWS_A_REPORT === 0) context.report({ stage: 'network', fraction: (row / size) ** 2 });
  }
  return {
    offsets,
    indices: sharedCopy(Uint32Array, indices.view()),
    values: sharedCopy(Float32Array, values.view()),
  };
});
