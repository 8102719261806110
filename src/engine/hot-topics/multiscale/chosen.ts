import { GrowingArray } from '../../runtime/growing-array';

/** A set is a part of a larger one that holds this share of it. */
const PART_SHARE = 0.66;

export function isPart(part: Uint32Array, whole: Uint32Array, shared: number): boolean {
  return part.length < whole.length && shared >= PART_SHARE * part.length;
}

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
      if (!isPart(rows, this.sets[set], shared)) return;
      if (parent === undefined || length < this.sets[parent].length) parent = set;
    });
    return parent;
  }
}
