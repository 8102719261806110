// Lanczos (1950). The paper's power iteration finds the same vector, but it crawls when two cores
// are about equally dense and never settles on a bipartite graph.
import { startKernel } from '../../numbers/kernel-memory';
import { rowCount, type SparseRows } from '../../numbers/sparse-rows';
// oxlint-disable-next-line import/default -- the build gives a kernel its default export
import bytes from './lanczos.as.ts?kernel';
import { LANES, type Part } from './parts';
import { leadingPair, type Tridiagonal } from './tridiagonal';

/** A part's largest eigenvalue and its vector, of length 1. */
export type EigenSolver = (part: Part) => { value: number; vector: Float32Array };

interface Kernel {
  multiply: (...pointersAndNumbers: number[]) => number;
  addScaled: (target: number, source: number, factor: number, slices: number) => number;
  scale: (source: number, factor: number, target: number, copy: number, slices: number) => void;
  address: (indices: number, entries: number, vector: number) => void;
}

/** Of the residual, relative to the eigenvalue. Ten times looser still gave the same cores on every corpus tried. */
const TOLERANCE = 1e-6;
const STEPS_A_CHECK = 4;
const [LEAST_STEPS, MOST_STEPS] = [32, 300];
const BASIS_ENTRIES = 2 ** 24;
/** Only chains and grids of many thousand nodes come this far, and they are equally dense everywhere. */
const MOST_RESTARTS = 20;

const kernelModule = new WebAssembly.Module(bytes);

/** A solver for any part of `whole`. */
export function eigenSolver(whole: SparseRows): EigenSolver {
  const mostRows = rowCount(whole) + LANES;
  // Rows are sorted by length, so all the padding comes to a few of the longest.
  const mostEntries = whole.indices.length + 2 * LANES * mostRows;
  const mostSteps = Math.min(Math.max(Math.floor(BASIS_ENTRIES / mostRows), LEAST_STEPS), MOST_STEPS);
  const { exports, arrays } = startKernel(kernelModule, {
    offsets: [Uint32Array, mostRows],
    indices: [Uint32Array, mostEntries],
    values: [Float32Array, mostEntries],
    estimate: [Float32Array, mostRows],
    next: [Float32Array, mostRows],
    basis: [Float32Array, mostRows * (mostSteps + 1)],
  });
  const { address, multiply, addScaled, scale } = exports as Kernel;
  const { offsets, indices, values, estimate, basis } = arrays;

  const [current, next, offsetsAt, indicesAt, valuesAt] = [
    estimate,
    arrays.next,
    offsets,
    indices,
    values,
  ].map(({ byteOffset }) => byteOffset);
  const basisAt = (step: number, slices: number): number =>
    basis.byteOffset + step * slices * LANES * basis.BYTES_PER_ELEMENT;

  /** Gives `estimate` length 1, and starts the basis with it. */
  function normalise(slices: number): void {
    scale(current, 1 / addScaled(current, current, 0, slices), current, basisAt(0, slices), slices);
  }

  /** Makes `estimate` the sum of the basis, so weighted. */
  function combine(weights: Float64Array, slices: number): void {
    estimate.fill(0, 0, slices * LANES);
    for (let step = 0; step < weights.length; step++)
      addScaled(current, basisAt(step, slices), weights[step], slices);
    normalise(slices);
  }

  /** Improves `estimate` within one Krylov space. Meanwhile it holds the basis's newest vector. */
  function improve(slices: number): { value: number; converged: boolean } {
    const matrix: Tridiagonal = { diagonal: [], beside: [] };
    for (let step = 0, beta = 0; ; step++) {
      const previous = basisAt(Math.max(step - 1, 0), slices);
      const alpha = multiply(offsetsAt, indicesAt, valuesAt, slices, previous, current, next, beta);
      beta = addScaled(next, current, -alpha, slices);
      matrix.diagonal.push(alpha);
      matrix.beside.push(beta);
      const mustStop = step + 1 === mostSteps || beta <= TOLERANCE * matrix.diagonal[0];
      // A small part runs out of directions within a few steps, and what follows is rounding noise.
      if (mustStop || slices <= STEPS_A_CHECK || (step + 1) % STEPS_A_CHECK === 0) {
        const { value, vector } = leadingPair(matrix);
        const converged = beta * vector[step] <= TOLERANCE * value;
        if (mustStop || converged) {
          combine(vector, slices);
          return { value, converged };
        }
      }
      scale(next, 1 / beta, current, basisAt(step + 1, slices), slices);
    }
  }

  return ({ links, strengths }) => {
    const slices = rowCount(links);
    offsets.set(links.offsets);
    indices.set(links.indices);
    address(indicesAt, links.indices.length, current);
    values.set(links.values);
    estimate.set(strengths);
    estimate.fill(0, strengths.length, slices * LANES);
    normalise(slices);
    for (let restarts = 0; ; restarts++) {
      const { value, converged } = improve(slices);
      if (converged || restarts === MOST_RESTARTS)
        return { value, vector: estimate.slice(0, strengths.length) };
    }
  };
}
