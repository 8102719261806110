// Higashino, Kumano, Kimura and Saito, "Extending SR-method for Extracting Hot Topics in Document Streams", 3.2.
import { startKernel } from '../numbers/kernel-memory';
import { columnCounts, type SparseRows } from '../numbers/sparse-rows';
// oxlint-disable-next-line import/default -- the build gives a kernel its default export
import bytes from './cosines.as.ts?kernel';

/** Documents as the paper compares them, in time order. */
export interface TimedVectors {
  /** TF-IDF, of length 1. */
  vectors: SparseRows;
  termCount: number;
  steps: Int32Array;
  /** The length of the whole period in steps: the paper's T. */
  period: number;
}

/** One row's links to earlier rows, rising. The next search overwrites them. */
export type LinkSearch = (row: number) => { others: Uint32Array; weights: Float32Array };

interface Kernel {
  addTerm: (cursor: number, weight: number, first: number, row: number, cosines: number) => void;
  takeLinks: (...pointersAndNumbers: number[]) => number;
}

const kernelModule = new WebAssembly.Module(bytes);

/** The paper's timsim at each distance in steps, in single precision, where every engine's logarithm agrees. */
export function timeSimilarities(period: number): Float32Array {
  return Float32Array.from({ length: period }, (_, apart) => Math.log(1 - apart / period));
}

/**
 * Finds links through an inverted index. No cosine passes 1, so rows whose time penalty alone is
 * 1 − τ or more are never visited. Rows must be asked for in rising order.
 */
export function linkSearch({ vectors, termCount, steps, period }: TimedVectors, tau: number): LinkSearch {
  const { offsets, indices, values } = vectors;
  const size = steps.length;
  const { exports, arrays } = startKernel(kernelModule, {
    postings: [Uint32Array, 2 * indices.length],
    cursors: [Uint32Array, termCount],
    steps: [Int32Array, size],
    timsims: [Float64Array, period],
    cosines: [Float32Array, size],
    others: [Uint32Array, size],
    weights: [Float32Array, size],
  });
  const { addTerm, takeLinks } = exports as Kernel;
  const { postings, cursors, timsims, others, weights } = arrays;
  arrays.steps.set(steps);
  timsims.set(timeSimilarities(period));

  const next = columnCounts(vectors, termCount);
  for (let term = 0, start = 0; term < termCount; term++) {
    const length = 2 * next[term];
    next[term] = start;
    cursors[term] = postings.byteOffset + start * postings.BYTES_PER_ELEMENT;
    start += length;
  }
  const valueBits = new Uint32Array(values.buffer, values.byteOffset, values.length);
  for (let row = 0; row < size; row++) {
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      postings[next[indices[at]]++] = row;
      postings[next[indices[at]]++] = valueBits[at];
    }
  }

  const [cursorsAt, cosinesAt] = [cursors.byteOffset, arrays.cosines.byteOffset];
  let first = 0;
  return (row) => {
    while (first < row && 1 + timsims[steps[row] - steps[first]] <= tau) first++;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++)
      if (values[at] > 0) addTerm(cursorsAt + 4 * indices[at], values[at], first, row, cosinesAt);
    const found = takeLinks(
      cosinesAt,
      first,
      row,
      arrays.steps.byteOffset,
      timsims.byteOffset,
      tau,
      others.byteOffset,
      weights.byteOffset,
    );
    return { others: others.subarray(0, found), weights: weights.subarray(0, found) };
  };
}
