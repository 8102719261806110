import { sharedArray } from '../runtime/shared-array';
import { offsetsOf, transpose, type Rows } from './sparse-rows';

/** The given rows, in the given order. */
export function selectLists(lists: Rows, rows: Uint32Array): Rows {
  const offsets = offsetsOf(rows.map((row) => lists.offsets[row + 1] - lists.offsets[row]));
  const indices = sharedArray(Uint32Array, offsets[rows.length]);
  for (let row = 0, to = 0; row < rows.length; row++) {
    for (let at = lists.offsets[rows[row]]; to < offsets[row + 1];) indices[to++] = lists.indices[at++];
  }
  return { offsets, indices };
}

/** For each number below `columns`, the rows that list it. */
export function transposeLists(lists: Rows, columns: number): Rows {
  const { offsets, indices } = transpose(
    { ...lists, values: new Float32Array(lists.indices.length) },
    columns,
  );
  return { offsets, indices };
}

/** A counting sort: for each number below `count`, the places in `keys` that hold it, in rising order. */
export function groupByKey(keys: Uint32Array, count: number): Rows {
  const sizes = new Uint32Array(count);
  for (let at = 0; at < keys.length; at++) sizes[keys[at]]++;
  const offsets = offsetsOf(sizes);
  const next = offsets.slice();
  const indices = new Uint32Array(keys.length);
  for (let at = 0; at < keys.length; at++) indices[next[keys[at]]++] = at;
  return { offsets, indices };
}

/** Binary search in a rising stretch of a list. */
export function firstAtLeast(
  list: Uint32Array | Float64Array,
  value: number,
  from: number,
  to: number,
): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (list[middle] < value) from = middle + 1;
    else to = middle;
  }
  return from;
}
