import type { Rows } from '../numbers/sparse-rows';
import { GrowingArray } from '../runtime/growing-array';
import { sharedCopy } from '../runtime/shared-array';

/** Each document's tags or true topics, as indices into `names`. */
export interface LabelColumn extends Rows {
  names: string[];
}

/** Spellings that differ only in case or width are one label. */
export function labelKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().trim();
}

export class LabelColumnBuilder {
  private readonly names: string[] = [];
  /** By key, and by each spelling met so far. */
  private readonly known = new Map<string, number>();
  /** For each label, the number of rows up to the latest that bears it. */
  private readonly latestRows: number[] = [];
  private readonly offsets = new GrowingArray(Uint32Array);
  private readonly indices = new GrowingArray(Uint32Array);

  constructor() {
    this.offsets.push(0);
  }

  /** Finds or adds a label. Its first spelling is the one shown. */
  indexOf(name: string): number {
    let label = this.known.get(name);
    if (label !== undefined) return label;
    const key = labelKey(name);
    label = this.known.get(key) ?? this.names.push(name) - 1;
    this.known.set(key, label).set(name, label);
    return label;
  }

  /** Puts a label on the current row, once. */
  add(label: number): void {
    if (this.latestRows[label] === this.offsets.length) return;
    this.latestRows[label] = this.offsets.length;
    this.indices.push(label);
  }

  endRow(): void {
    this.offsets.push(this.indices.length);
  }

  /** Rows without labels fill the column up to `size`. */
  build(size: number = 0): LabelColumn {
    while (this.offsets.length <= size) this.endRow();
    return {
      names: this.names,
      offsets: sharedCopy(Uint32Array, this.offsets.view()),
      indices: sharedCopy(Uint32Array, this.indices.view()),
    };
  }
}

export function labelColumn(lists: Iterable<readonly string[]>): LabelColumn {
  const builder = new LabelColumnBuilder();
  for (const list of lists) {
    for (const name of list) builder.add(builder.indexOf(name));
    builder.endRow();
  }
  return builder.build();
}

export function labelsAt(column: LabelColumn, row: number): string[] {
  const { names, offsets, indices } = column;
  const labels: string[] = [];
  for (let at = offsets[row]; at < offsets[row + 1]; at++) labels.push(names[indices[at]]);
  return labels;
}
