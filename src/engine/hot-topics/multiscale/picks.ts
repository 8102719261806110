import { GrowingArray } from '../../runtime/growing-array';
import type { Candidate } from './pool';

/** No two topics have a larger Jaccard. */
const MOST_ALIKE = 0.45;
/** What a candidate loses for the share of it that lies in a larger pick, and in smaller ones only. */
const COST_OF_A_PART = 0.46;
const COST_OF_A_WHOLE = 1.25;
/** A set is a part of a larger one that holds this share of it. */
const PART_SHARE = 0.66;

/** The sets of rows chosen so far, and how another set overlaps them. */
export class Chosen {
  readonly sets: Uint32Array[] = [];
  /** Each row's sets are a chain of links: a set, then the place of the row's previous link, or 0. */
  private readonly links: GrowingArray<Uint32Array> = new GrowingArray(Uint32Array);
  private readonly lastLinks: Uint32Array;
  private readonly shared: number[] = [];

  constructor(size: number) {
    this.lastLinks = new Uint32Array(size);
    this.links.push(0);
  }

  add(rows: Uint32Array): void {
    for (const row of rows) {
      const link = this.links.length;
      this.links.push(this.sets.length);
      this.links.push(this.lastLinks[row]);
      this.lastLinks[row] = link;
    }
    this.sets.push(rows);
    this.shared.push(0);
  }

  /** Visits each chosen set that has rows in common with `rows`. */
  overlaps(rows: Uint32Array, visit: (set: number, shared: number) => void): void {
    const { lastLinks, shared } = this;
    const links = this.links.values;
    const met: number[] = [];
    for (let at = 0; at < rows.length; at++)
      for (let link = lastLinks[rows[at]]; link > 0; link = links[link + 1])
        if (shared[links[link]]++ === 0) met.push(links[link]);
    for (const set of met) {
      visit(set, shared[set]);
      shared[set] = 0;
    }
  }

  /** The smallest chosen set that `rows` are a part of. */
  parentOf(rows: Uint32Array): number | undefined {
    let parent: number | undefined;
    this.overlaps(rows, (set, shared) => {
      const { length } = this.sets[set];
      if (length <= rows.length || shared < PART_SHARE * rows.length) return;
      if (parent === undefined || length < this.sets[parent].length) parent = set;
    });
    return parent;
  }
}

/** The candidates that are worth listing, best first: each pick lowers the merit of those that overlap it. */
export function pickTopics(pool: Candidate[], size: number): Uint32Array[] {
  const chosen = new Chosen(size);
  const largestHolder = new Uint32Array(size);
  const meritNow = ({ rows, merit }: Candidate): number => {
    let cost = 0;
    for (let at = 0; at < rows.length; at++) {
      const holder = largestHolder[rows[at]];
      if (holder > 0) cost += holder >= rows.length ? COST_OF_A_PART : COST_OF_A_WHOLE;
    }
    return Math.fround(merit + 2 * Math.log(Math.max(0, 1 - cost / rows.length)));
  };
  const isNew = (rows: Uint32Array): boolean => {
    let likest = 0;
    chosen.overlaps(rows, (set, shared) => {
      likest = Math.max(likest, shared / (rows.length + chosen.sets[set].length - shared));
    });
    return likest <= MOST_ALIKE;
  };

  // A merit in the heap may be out of date, so the top one is worked out again before it is trusted.
  const merits = Float32Array.from(pool, ({ merit }) => merit);
  const heap = Uint32Array.from(pool.keys()).sort((a, b) => merits[b] - merits[a] || a - b);
  for (let length = heap.length; length > 0; sinkTop(heap, length, merits)) {
    const { rows } = pool[heap[0]];
    const merit = meritNow(pool[heap[0]]);
    if (merit < merits[heap[0]]) {
      merits[heap[0]] = merit;
      continue;
    }
    if (merit === -Infinity) break;
    heap[0] = heap[--length];
    if (!isNew(rows)) continue;
    chosen.add(rows);
    for (const row of rows) largestHolder[row] = Math.max(largestHolder[row], rows.length);
  }
  return chosen.sets;
}

function sinkTop(heap: Uint32Array, length: number, merits: Float32Array): void {
  const top = heap[0];
  let at = 0;
  for (let child = 1; child < length; at = child, child = 2 * at + 1) {
    if (child + 1 < length && merits[heap[child + 1]] > merits[heap[child]]) child++;
    if (merits[heap[child]] <= merits[top]) break;
    heap[at] = heap[child];
  }
  heap[at] = top;
}
