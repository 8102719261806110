import { Leaders } from '../../numbers/leaders';
import { columnCounts, rowCount, type SparseRows } from '../../numbers/sparse-rows';
import { sharedArray } from '../../runtime/shared-array';
import type { Share } from '../../runtime/task';

export interface NeighbourSearch {
  /** Unit rows, in time order. */
  vectors: SparseRows;
  /** Their transpose: each term's uses. */
  uses: SparseRows;
  steps: Int32Array;
  /** What a cosine is multiplied by, for each distance in steps. Each gives a list of neighbours of its own. */
  decays: Float32Array[];
  /** Neighbours for each row. */
  count: number;
  /** A word is followed to this many of its uses before a row, and as many after it. */
  reach: number;
}

/** `count` places for each row, nearest first. An empty place has the weight 0. */
export interface Neighbours {
  count: number;
  rows: Uint32Array;
  weights: Float32Array;
}

const VACANT = -1;
const SLOTS_A_ROW_MET = 8;
/** Odd, so that it reaches every slot, and long, since the rows met come in runs. */
const PROBE_STEP = 4099;

/** exp(−Δt / memory) for every Δt of a period. */
export function timeDecay(length: number, memory: number): Float32Array {
  return Float32Array.from({ length }, (_, distance) => Math.exp(-distance / memory));
}

/** One row's cosines with the rows that it meets. They are summed in a hash table, which stays in the cache. */
class Cosines {
  /** What the last call of `measure` found. */
  readonly others: Uint32Array;
  readonly values: Float32Array;
  private readonly search: NeighbourSearch;
  /** Each term's next use. */
  private readonly places: Uint32Array;
  private readonly owners: Int32Array;
  private readonly sums: Float32Array;

  constructor(search: NeighbourSearch, firstRow: number) {
    const { vectors, uses, reach } = search;
    const { offsets, indices } = vectors;
    let longest = 1;
    for (let row = 0; row < rowCount(vectors); row++)
      longest = Math.max(longest, offsets[row + 1] - offsets[row]);
    const mostMet = longest * (2 * reach + 1);
    const slots = 2 ** Math.ceil(Math.log2(Math.min(SLOTS_A_ROW_MET * mostMet, offsets.length)));
    const earlier = columnCounts(
      { offsets, indices: indices.subarray(0, offsets[firstRow]) },
      rowCount(uses),
    );
    this.search = search;
    this.places = earlier.map((count, term) => uses.offsets[term] + count);
    this.owners = new Int32Array(slots).fill(VACANT);
    this.sums = new Float32Array(slots);
    this.others = new Uint32Array(mostMet + 1);
    this.values = new Float32Array(mostMet);
  }

  /** Rows are taken in order. Returns how many it met, itself among them. */
  measure(row: number): number {
    const { places, owners, sums, others, values } = this;
    const { vectors, reach } = this.search;
    const { offsets, indices: users, values: strengths } = this.search.uses;
    const mask = owners.length - 1;
    let met = 0;
    for (let at = vectors.offsets[row]; at < vectors.offsets[row + 1]; at++) {
      const term = vectors.indices[at];
      const strength = vectors.values[at];
      const place = places[term]++;
      const end = Math.min(offsets[term + 1], place + reach + 1);
      for (let use = Math.max(offsets[term], place - reach); use < end; use++) {
        const other = users[use] | 0;
        let slot = other & mask;
        let owner = owners[slot];
        // One test in place of two, since only their conjunction is rare enough to predict.
        while (((owner ^ other) & ~(owner >> 31)) !== 0) owner = owners[(slot = (slot + PROBE_STEP) & mask)];
        others[met] = slot;
        met += owner >>> 31;
        owners[slot] = other;
        sums[slot] += strength * strengths[use];
      }
    }
    for (let at = 0; at < met; at++) {
      const slot = others[at];
      others[at] = owners[slot];
      values[at] = sums[slot];
      owners[slot] = VACANT;
      sums[slot] = 0;
    }
    return met;
  }
}

/**
 * The nearest rows, by cosine × time decay, of each row in a share of them. A word counts only between rows
 * that are within `reach` of its uses of each other. That is exact for rare words, which carry the weight, and
 * drops the far uses of common ones, so the work grows in line with the corpus.
 */
export function nearestNeighbours(search: NeighbourSearch & Share): Neighbours[] {
  const { steps, decays, count, part, parts } = search;
  const [from, to] = [part, part + 1].map((edge) => Math.floor((edge * steps.length) / parts));
  const cosines = new Cosines(search, from);
  const { others, values } = cosines;
  const nearest = new Leaders(count);
  const lists = decays.map(() => ({
    count,
    rows: sharedArray(Uint32Array, (to - from) * count),
    weights: sharedArray(Float32Array, (to - from) * count),
  }));
  for (let row = from; row < to; row++) {
    const met = cosines.measure(row);
    const first = (row - from) * count;
    const step = steps[row];
    for (let list = 0; list < lists.length; list++) {
      const decay = decays[list];
      nearest.reset(0);
      for (let at = 0; at < met; at++) {
        if (values[at] <= nearest.bar) continue;
        const other = others[at];
        const weight = Math.fround(values[at] * decay[Math.abs(steps[other] - step)]);
        if (other !== row) nearest.offer(other, weight);
      }
      lists[list].rows.set(nearest.items, first);
      lists[list].weights.set(nearest.scores, first);
    }
  }
  return lists;
}
