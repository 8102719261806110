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
  scale: (target: number, factor: number, slices: number) => void;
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
    basis: [Float32Array, mostRows * (mostSteps + 1)],
  });
  const { multiply, addScaled, scale } = exports as Kernel;
  const { offsets, indices, values, estimate, basis } = arrays;

  /** Improves `estimate` within one Krylov space. */
  function improve(slices: number): { value: number; converged: boolean } {
    const basisAt = (step: number): number =>
      basis.byteOffset + step * slices * LANES * basis.BYTES_PER_ELEMENT;
    basis.set(estimate.subarray(0, slices * LANES));
    scale(basisAt(0), 1 / addScaled(basisAt(0), basisAt(0), 0, slices), slices);
    const matrix: Tridiagonal = { diagonal: [], beside: [] };
    for (let step = 0, beta = 0; ; step++) {
      const [previous, current, next] = [basisAt(Math.max(step - 1, 0)), basisAt(step), basisAt(step + 1)];
      const alpha = multiply(
        offsets.byteOffset,
        indices.byteOffset,
        values.byteOffset,
        slices,
        previous,
        current,
        next,
        beta,
      );
      beta = addScaled(next, current, -alpha, slices);
      matrix.diagonal.push(alpha);
      matrix.beside.push(beta);
      const mustStop = step + 1 === mostSteps || beta <= TOLERANCE * matrix.diagonal[0];
      // A small part runs out of directions within a few steps, and what follows is rounding noise.
      if (mustStop || slices <= STEPS_A_CHECK || (step + 1) % STEPS_A_CHECK === 0) {
        const { value, vector } = leadingPair(matrix);
        const converged = beta * vector[step] <= TOLERANCE * value;
        if (mustStop || converged) {
          estimate.fill(0, 0, slices * LANES);
          let length = 0;
          vector.forEach(
            (weight, at) => (length = addScaled(estimate.byteOffset, basisAt(at), weight, slices)),
          );
          scale(estimate.byteOffset, 1 / length, slices);
          return { value, converged };
        }
      }
      scale(next, 1 / beta, slices);
    }
  }

  return ({ links, strengths }) => {
    const slices = rowCount(links);
    offsets.set(links.offsets);
    indices.set(links.indices);
    values.set(links.values);
    estimate.set(strengths);
    estimate.fill(0, strengths.length, slices * LANES);
    for (let restarts = 0; ; restarts++) {
      const { value, converged } = improve(slices);
      if (converged || restarts === MOST_RESTARTS)
        return { value, vector: estimate.slice(0, strengths.length) };
    }
  };
}
