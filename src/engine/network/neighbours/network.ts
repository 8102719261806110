import { offsetsOf, type SparseRows } from '../../numbers/sparse-rows';
import { sharedArray } from '../../runtime/shared-array';
import type { Neighbours } from './nearest';

/** What a link is worth if only one of its ends chose it. */
const ONE_SIDED = 0.5;

function chooses({ count, rows, weights }: Neighbours, row: number, other: number): boolean {
  for (let at = row * count, end = at + count; at < end; at++) if (rows[at] === other) return weights[at] > 0;
  return false;
}

/** Symmetric links: two rows are linked if either is among the other's neighbours, and more strongly if both are. */
export function neighbourNetwork(neighbours: Neighbours): SparseRows {
  const { count, rows } = neighbours;
  const size = rows.length / count;
  const weights = neighbours.weights.slice();
  const degrees = new Uint32Array(size);
  for (let row = 0, at = 0; row < size; row++) {
    for (const end = at + count; at < end; at++) {
      if (weights[at] === 0) continue;
      const other = rows[at];
      const mutual = chooses(neighbours, other, row);
      if (mutual && other < row) {
        weights[at] = 0;
      } else {
        if (!mutual) weights[at] *= ONE_SIDED;
        degrees[row]++;
        degrees[other]++;
      }
    }
  }
  const offsets = offsetsOf(degrees);
  const indices = sharedArray(Uint32Array, offsets[size]);
  const values = sharedArray(Float32Array, offsets[size]);
  const next = offsets.slice();
  for (let row = 0, at = 0; row < size; row++) {
    for (const end = at + count; at < end; at++) {
      if (weights[at] === 0) continue;
      const other = rows[at];
      indices[next[row]] = other;
      indices[next[other]] = row;
      values[next[row]++] = values[next[other]++] = weights[at];
    }
  }
  return { offsets, indices, values };
}
