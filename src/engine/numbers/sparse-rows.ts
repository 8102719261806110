import { sharedArray } from '../runtime/shared-array';

/** Lists of numbers, end to end: row r is `indices[offsets[r]]` up to `indices[offsets[r + 1]]`. */
export interface Rows {
  offsets: Uint32Array;
  indices: Uint32Array;
}

/** A compressed sparse row matrix. */
export interface SparseRows extends Rows {
  values: Float32Array;
}

export function rowCount({ offsets }: Rows): number {
  return offsets.length - 1;
}

export function rowOf({ offsets, indices }: Rows, row: number): Uint32Array {
  return indices.subarray(offsets[row], offsets[row + 1]);
}

/** How many entries each column has. */
export function columnCounts({ indices }: Rows, columns: number): Uint32Array {
  const counts = sharedArray(Uint32Array, columns);
  for (let at = 0; at < indices.length; at++) counts[indices[at]]++;
  return counts;
}

/** Offsets for rows of the given lengths. */
export function offsetsOf(lengths: ArrayLike<number>): Uint32Array {
  const offsets = sharedArray(Uint32Array, lengths.length + 1);
  for (let row = 0; row < lengths.length; row++) offsets[row + 1] = offsets[row] + lengths[row];
  return offsets;
}

/** Columns as rows, each in rising order. Of a document-term matrix, that is the inverted index. */
export function transpose(matrix: SparseRows, columns: number): SparseRows {
  const offsets = offsetsOf(columnCounts(matrix, columns));
  const indices = sharedArray(Uint32Array, matrix.indices.length);
  const values = sharedArray(Float32Array, matrix.indices.length);
  const next = offsets.slice(0, columns);
  for (let row = 0, rows = rowCount(matrix); row < rows; row++) {
    for (let at = matrix.offsets[row], end = matrix.offsets[row + 1]; at < end; at++) {
      const to = next[matrix.indices[at]]++;
      indices[to] = row;
      values[to] = matrix.values[at];
    }
  }
  return { offsets, indices, values };
}

export function selectRows(matrix: SparseRows, rows: Uint32Array): SparseRows {
  const offsets = offsetsOf(rows.map((row) => matrix.offsets[row + 1] - matrix.offsets[row]));
  const indices = sharedArray(Uint32Array, offsets[rows.length]);
  const values = sharedArray(Float32Array, indices.length);
  for (let row = 0, to = 0; row < rows.length; row++) {
    for (let at = matrix.offsets[rows[row]], end = matrix.offsets[rows[row] + 1]; at < end; at++, to++) {
      indices[to] = matrix.indices[at];
      values[to] = matrix.values[at];
    }
  }
  return { offsets, indices, values };
}

/** 0, 1, …, length − 1. */
export function everyIndex(length: number): Uint32Array {
  const indices = new Uint32Array(length);
  for (let at = 0; at < length; at++) indices[at] = at;
  return indices;
}
