import { columnCounts, offsetsOf, type Rows } from '../../numbers/sparse-rows';
import { GrowingArray } from '../../runtime/growing-array';
import { defineTask, type Share } from '../../runtime/task';
import type { Candidates } from './event-candidates.task';

/** Candidates `from` up to `to`, by size, are compared with the smaller ones back to `first`. */
export interface Band {
  first: number;
  from: number;
  to: number;
  /** One row in this many is looked at: a power of two. */
  thinning: number;
}

/** Every candidate, smallest first: its size, its network and its place there. */
export interface LineUp {
  found: Candidates[];
  sizes: Uint32Array;
  networks: Uint32Array;
  places: Uint32Array;
}

interface LikenessesInput extends LineUp, Share {
  /** The number of rows. */
  size: number;
  /** Sets that differ more than this in size are not compared. */
  sizeRatio: number;
  bands: Band[];
}

const GOLDEN_RATIO_BITS = 0x9e3779b1;

/** The band's sets, end to end. They are all thinned to the same rows, which are spread evenly. */
function setsOf({ found, networks, places }: LikenessesInput, { first, to, thinning }: Band): Rows {
  const bound = 2 ** 32 / thinning;
  const offsets = new Uint32Array(to - first + 1);
  const kept = new GrowingArray(Uint32Array);
  for (let set = first; set < to; set++) {
    const { offsets: starts, indices } = found[networks[set]];
    for (let at = starts[places[set]], end = starts[places[set] + 1]; at < end; at++) {
      if (Math.imul(indices[at], GOLDEN_RATIO_BITS) >>> 0 < bound) kept.push(indices[at]);
    }
    offsets[set - first + 1] = kept.length;
  }
  return { offsets, indices: kept.view() };
}

/** For each set from `first` on: the sum of its Jaccard cubed with the sets it is compared with, each times its lives. */
function likenessesIn(input: LikenessesInput, band: Band): Float64Array {
  const { found, size, networks, places, sizeRatio } = input;
  const { first, from, to } = band;
  const sizes = input.sizes.subarray(first, to);
  const lives = sizes.map((_, set) => found[networks[first + set]].lives[places[first + set]]);
  const { offsets, indices } = setsOf(input, band);
  const sums = new Float64Array(sizes.length);

  // Each row lists the sets so far that hold it, after an entry that stops a search.
  const ends = offsetsOf(columnCounts({ offsets, indices }, size).map((count) => count + 1));
  const holders = new Int32Array(ends[size]).fill(-1);
  const shared = new Uint32Array(sizes.length);
  const met = new Uint32Array(sizes.length + 1);
  for (let set = 0, smallest = 0; set < sizes.length; set++) {
    while (sizes[smallest] * sizeRatio < sizes[set]) smallest++;
    // The band before this one has compared the sets before `from` with each other.
    const earliest = first + set < from ? set : smallest;
    let meetings = 0;
    const [start, end] = [offsets[set], offsets[set + 1]];
    // In a loop of its own, so that the rows' cache misses overlap.
    for (let place = start; place < end; place++) holders[++ends[indices[place]]] = set;
    for (let place = start; place < end; place++) {
      for (let at = ends[indices[place]] - 1, other; (other = holders[at]) >= earliest; at--) {
        met[meetings] = other;
        meetings += +(shared[other]++ === 0);
      }
    }
    for (let at = 0; at < meetings; at++) {
      const other = met[at];
      const jaccard = shared[other] / (end - start + offsets[other + 1] - offsets[other] - shared[other]);
      const likeness = jaccard * jaccard * jaccard;
      sums[set] += lives[other] * likeness;
      sums[other] += lives[set] * likeness;
      shared[other] = 0;
    }
  }
  return sums;
}

export default defineTask<LikenessesInput, { first: number; sums: Float64Array }[]>('likenesses', (input) =>
  input.bands
    .filter((_, at) => at % input.parts === input.part)
    .map((band) => ({ first: band.first, sums: likenessesIn(input, band) })),
);
