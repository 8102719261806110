import { startKernel } from '../../numbers/kernel-memory';
import { seededRandom, shuffle } from '../../numbers/random';
import { selectLists } from '../../numbers/lists';
import { everyIndex, type Rows, type SparseRows } from '../../numbers/sparse-rows';
import { defineTask, type Context, type Share } from '../../runtime/task';
// oxlint-disable-next-line import/default -- the build gives this file its default export
import kernelBytes from './svm.as.ts?kernel';

/** Tags that the kernel trains at once. */
export const BLOCK = 16;
/** Every score starts here, on the margin's far side, so that a tag costs nothing where it plainly doesn't fit. */
export const START_SCORE = -1;
const COST = 0.3;
const POSITIVE_COST = 2;
/** The latest example costs e to this power times the earliest. */
const RECENCY = 1;
const LEAST_WEIGHT = 0.015;
/** Bounds a model's size, however many tags it has. */
const MOST_WEIGHTS = 8_000_000;
const RUNS = 500;

export interface LinearProblem {
  vectors: SparseRows;
  features: number;
  tags: Rows;
  tagCount: number;
  /** The rows to learn from, in time order. */
  rows: Uint32Array;
  passes: number;
  seed: number;
  /** The stretch of the progress bar that this fills. */
  progress: [from: number, to: number];
}

/** One block's weights that are worth keeping. A place is `BLOCK` × feature + the tag's place in the block. */
export interface BlockWeights {
  block: number;
  places: Uint32Array;
  values: Float32Array;
}

type Kernel = Record<'descend' | 'keepLarge', (...numbers: number[]) => number>;

let compiled: Promise<WebAssembly.Module> | undefined;

async function fitBlocks(problem: LinearProblem & Share, context: Context): Promise<BlockWeights[]> {
  const { vectors, features, rows, passes, progress } = problem;
  const size = rows.length;
  const blocks = Math.ceil(problem.tagCount / BLOCK);
  const room = Math.min(BLOCK * features, Math.ceil(MOST_WEIGHTS / blocks));
  const { exports, arrays } = startKernel(await (compiled ??= WebAssembly.compile(kernelBytes)), {
    offsets: [Uint32Array, size + 1],
    indices: [Uint32Array, vectors.indices.length],
    values: [Float32Array, vectors.values.length],
    slacks: [Float32Array, size],
    scratch: [Float32Array, 2 * BLOCK],
    keptPlaces: [Uint32Array, room],
    keptValues: [Float32Array, room],
    masks: [Uint32Array, size],
    duals: [Float32Array, BLOCK * size],
    weights: [Float32Array, BLOCK * features],
  });
  const kernel = exports as Kernel;
  const { offsets, indices, values, slacks, scratch, keptPlaces, keptValues, masks, duals, weights } = arrays;
  const pointers = [offsets, indices, values, masks, slacks, duals, weights, scratch].map(
    ({ byteOffset }) => byteOffset,
  );

  // The rows lie in a random order and are visited in runs, so that memory is read in sequence.
  const random = seededRandom(problem.seed);
  const places = shuffle(everyIndex(size), random);
  const order = places.map((place) => rows[place]);
  const tags = selectLists(problem.tags, order);
  copyRows(vectors, order, offsets, indices, values);
  slacks.set(Array.from(places, (place) => 0.5 / (COST * Math.exp(RECENCY * (place / size - 0.5)))));
  const run = Math.ceil(size / RUNS);
  const starts = everyIndex(Math.ceil(size / run)).map((index) => index * run);
  const visits = Array.from({ length: passes }, () => Array.from(shuffle(starts, random))).flat();

  const fitted: BlockWeights[] = [];
  for (let block = problem.part; block < blocks; block += problem.parts) {
    context.report({
      stage: 'train',
      fraction: progress[0] + ((progress[1] - progress[0]) * block) / blocks,
    });
    for (const array of [masks, duals, weights]) array.fill(0);
    markTags(tags, block, masks);
    for (const from of visits)
      kernel.descend(from, Math.min(from + run, size), ...pointers, START_SCORE, POSITIVE_COST);
    let kept = -1;
    for (let least = LEAST_WEIGHT; kept < 0; least *= 1.25)
      kept = kernel.keepLarge(
        weights.byteOffset,
        weights.length,
        least,
        keptPlaces.byteOffset,
        keptValues.byteOffset,
        room,
      );
    fitted.push({ block, places: keptPlaces.slice(0, kept), values: keptValues.slice(0, kept) });
  }
  return fitted;
}

function copyRows(
  source: SparseRows,
  rows: Uint32Array,
  offsets: Uint32Array,
  indices: Uint32Array,
  values: Float32Array,
): void {
  rows.forEach((row, place) => {
    const [from, to] = [source.offsets[row], source.offsets[row + 1]];
    indices.set(source.indices.subarray(from, to), offsets[place]);
    values.set(source.values.subarray(from, to), offsets[place]);
    offsets[place + 1] = offsets[place] + to - from;
  });
}

function markTags({ offsets, indices }: Rows, block: number, masks: Uint32Array): void {
  for (let row = 0, at = 0; row < offsets.length - 1; row++) {
    for (const end = offsets[row + 1]; at < end; at++) {
      const lane = indices[at] - BLOCK * block;
      if (lane >= 0 && lane < BLOCK) masks[row] |= 1 << lane;
    }
  }
}

/** Blocks are independent of each other, so how they are shared among threads changes nothing. */
export default defineTask<LinearProblem & Share, BlockWeights[]>('fit-tag-blocks', fitBlocks);
