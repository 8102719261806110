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
const PAGE = 1 << 16;
const LINE = 4 * BLOCK;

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

/** Addresses for arrays of the given lengths in 4-byte words, each on a cache line, and the bytes they need. */
function layOut<Name extends string>(lengths: Record<Name, number>): [Record<Name, number>, number] {
  let end = PAGE;
  const addresses = Object.entries<number>(lengths).map(([name, length]) => {
    const address = end;
    end += LINE * Math.ceil(length / BLOCK);
    return [name, address];
  });
  return [Object.fromEntries(addresses), end];
}

async function fitBlocks(problem: LinearProblem & Share, context: Context): Promise<BlockWeights[]> {
  const { vectors, features, rows, passes, progress } = problem;
  const size = rows.length;
  const blocks = Math.ceil(problem.tagCount / BLOCK);
  const room = Math.min(BLOCK * features, Math.ceil(MOST_WEIGHTS / blocks));
  const [at, bytes] = layOut({
    offsets: size + 1,
    indices: vectors.indices.length,
    values: vectors.values.length,
    slacks: size,
    scratch: 2 * BLOCK,
    keptPlaces: room,
    keptValues: room,
    // From here on, all is cleared for each block.
    masks: size,
    duals: BLOCK * size,
    weights: BLOCK * features,
  });
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE) });
  compiled ??= WebAssembly.compile(kernelBytes);
  const kernel = (await WebAssembly.instantiate(await compiled, { env: { memory } })).exports as Kernel;
  const words = (address: number, length?: number): Uint32Array =>
    new Uint32Array(memory.buffer, address, length);
  const floats = (address: number, length?: number): Float32Array =>
    new Float32Array(memory.buffer, address, length);

  // The rows lie in a random order and are visited in runs, so that memory is read in sequence.
  const random = seededRandom(problem.seed);
  const places = shuffle(everyIndex(size), random);
  const order = places.map((place) => rows[place]);
  const tags = selectLists(problem.tags, order);
  copyRows(vectors, order, words(at.offsets), words(at.indices), floats(at.values));
  floats(at.slacks).set(
    Array.from(places, (place) => 0.5 / (COST * Math.exp(RECENCY * (place / size - 0.5)))),
  );
  const run = Math.ceil(size / RUNS);
  const starts = everyIndex(Math.ceil(size / run)).map((index) => index * run);
  const visits = Array.from({ length: passes }, () => Array.from(shuffle(starts, random))).flat();

  const masks = words(at.masks);
  const fitted: BlockWeights[] = [];
  for (let block = problem.part; block < blocks; block += problem.parts) {
    context.report({
      stage: 'train',
      fraction: progress[0] + ((progress[1] - progress[0]) * block) / blocks,
    });
    masks.fill(0);
    markTags(tags, block, masks);
    for (const from of visits) {
      // prettier-ignore
      kernel.descend(from, Math.min(from + run, size), at.offsets, at.indices, at.values, at.masks, at.slacks, at.duals,
        at.weights, at.scratch, START_SCORE, POSITIVE_COST);
    }
    let kept = -1;
    for (let least = LEAST_WEIGHT; kept < 0; least *= 1.25)
      kept = kernel.keepLarge(at.weights, BLOCK * features, least, at.keptPlaces, at.keptValues, room);
    fitted.push({
      block,
      places: words(at.keptPlaces, kept).slice(),
      values: floats(at.keptValues, kept).slice(),
    });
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
