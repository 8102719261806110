import { GrowingArray } from '../../runtime/growing-array';

/** A set is a part of a larger one that holds this share of it. */
const PART_SHARE = 0.66;

export function isPart(partSize: number, wholeSize: number, shared: number): boolean {
  return partSize < wholeSize && shared >= PART_SHARE * partSize;
}

// Rows that lie in the very same sets share a node: the latest of those sets, and the node of the earlier ones.
const LATEST_SET = 0;
const EARLIER_NODE = 1;
const LARGEST_SIZE = 2;
const TALLY = 3;
const NODE = 4;
const IN_NO_SET = 0;

/** How many of some rows lie in a chosen set at least as large as they are many, and how many only in smaller ones. */
export interface Cover {
  inLarger: number;
  inSmaller: number;
}

/** The sets of rows chosen so far, and how another set overlaps them. */
export class Chosen {
  readonly sets: Uint32Array[] = [];
  private readonly store: GrowingArray<Int32Array> = new GrowingArray(Int32Array);
  private readonly nodeOf: Int32Array;
  private readonly metNodes: Int32Array;
  /** For each set, side by side: its size, and the rows that it shares with those at hand. */
  private readonly counts: number[] = [];

  constructor(size: number) {
    this.nodeOf = new Int32Array(size);
    this.metNodes = new Int32Array(size + 1);
    this.nodes[IN_NO_SET + LATEST_SET] = -1;
    this.store.length = NODE;
  }

  private get nodes(): Int32Array {
    return this.store.values;
  }

  add(rows: Uint32Array): void {
    const met = this.tallyNodes(rows);
    this.store.reserve(NODE * met);
    const { store, nodes, nodeOf, metNodes } = this;
    // For the moment, a node's tally names its successor.
    for (let at = 0; at < met; at++, store.length += NODE) {
      const node = metNodes[at];
      nodes[node + TALLY] = store.length;
      nodes[store.length + LATEST_SET] = this.sets.length;
      nodes[store.length + EARLIER_NODE] = node;
      nodes[store.length + LARGEST_SIZE] = Math.max(nodes[node + LARGEST_SIZE], rows.length);
    }
    for (let at = 0; at < rows.length; at++) nodeOf[rows[at]] = nodes[nodeOf[rows[at]] + TALLY];
    for (let at = 0; at < met; at++) nodes[metNodes[at] + TALLY] = 0;
    this.sets.push(rows);
    this.counts.push(rows.length, 0);
  }

  /** Visits each chosen set, from `firstSet` on, that has rows in common with `rows`. */
  overlaps(
    rows: Uint32Array,
    firstSet: number,
    visit: (set: number, size: number, shared: number) => void,
  ): Cover {
    const { nodes, metNodes, counts } = this;
    const metSets: number[] = [];
    let [inLarger, inSmaller] = [0, 0];
    for (let at = 0, met = this.tallyNodes(rows); at < met; at++) {
      let node = metNodes[at];
      const tally = nodes[node + TALLY];
      nodes[node + TALLY] = 0;
      if (nodes[node + LARGEST_SIZE] >= rows.length) inLarger += tally;
      else if (node !== IN_NO_SET) inSmaller += tally;
      for (let set; (set = nodes[node + LATEST_SET]) >= firstSet; node = nodes[node + EARLIER_NODE]) {
        if (counts[2 * set + 1] === 0) metSets.push(set);
        counts[2 * set + 1] += tally;
      }
    }
    for (const set of metSets) {
      visit(set, counts[2 * set], counts[2 * set + 1]);
      counts[2 * set + 1] = 0;
    }
    return { inLarger, inSmaller };
  }

  /** The chosen sets that hold a row, latest first. */
  *holdersOf(row: number): Generator<number> {
    for (let node = this.nodeOf[row]; node !== IN_NO_SET; node = this.nodes[node + EARLIER_NODE])
      yield this.nodes[node + LATEST_SET];
  }

  /** The smallest chosen set that `rows` are a part of. */
  parentOf(rows: Uint32Array): number | undefined {
    let parent: number | undefined;
    this.overlaps(rows, 0, (set, size, shared) => {
      if (!isPart(rows.length, size, shared)) return;
      if (parent === undefined || size < this.sets[parent].length) parent = set;
    });
    return parent;
  }

  /** Counts the rows into their nodes, and lists those in `metNodes`. Returns how many there are. */
  private tallyNodes(rows: Uint32Array): number {
    const { nodes, nodeOf, metNodes } = this;
    let met = 0;
    for (let at = 0; at < rows.length; at++) {
      const node = nodeOf[rows[at]];
      metNodes[met] = node;
      met += +(nodes[node + TALLY]++ === 0);
    }
    return met;
  }
}
