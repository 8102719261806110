import { rowOf, type Rows } from '../numbers/sparse-rows';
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

export function labelColumn(lists: Iterable<readonly string[]>): LabelColumn {
  const names: string[] = [];
  const byKey = new Map<string, number>();
  const offsets = new GrowingArray(Uint32Array);
  const indices = new GrowingArray(Uint32Array);
  offsets.push(0);
  for (const list of lists) {
    const own = new Set<number>();
    for (const name of list) {
      const key = labelKey(name);
      if (!byKey.has(key)) byKey.set(key, names.push(name) - 1);
      own.add(byKey.get(key)!);
    }
    for (const label of own) indices.push(label);
    offsets.push(indices.length);
  }
  return {
    names,
    offsets: sharedCopy(Uint32Array, offsets.view()),
    indices: sharedCopy(Uint32Array, indices.view()),
  };
}

export function labelsAt(column: LabelColumn, row: number): string[] {
  return Array.from(rowOf(column, row), (label) => column.names[label]);
}
