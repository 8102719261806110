import { offsetsOf, type SparseRows } from '../../numbers/sparse-rows';
import type { Neighbours } from './nearest';

/** What a link is worth if only one of its ends chose it. */
const ONE_SIDED = 0.5;

/** For each link, 1 if its other end chose it too. No branch waits for a row, so their cache misses overlap. */
function mutualLinks({ count, rows, weights }: Neighbours): Uint8Array {
  const size = rows.length / count;
  const chosen = rows.slice();
  for (let at = 0; at < chosen.length; at++) if (weights[at] === 0) chosen[at] = size;
  const mutual = new Uint8Array(rows.length);
  for (let row = 0, at = 0; row < size; row++) {
    for (const end = at + count; at < end; at++) {
      let found = 0;
      for (let back = rows[at] * count, last = back + count; back < last; back++)
        found |= +(chosen[back] === row);
      mutual[at] = found;
    }
  }
  return mutual;
}

function joined(shares: Neighbours[]): Neighbours {
  const starts = offsetsOf(shares.map(({ rows }) => rows.length));
  const rows = new Uint32Array(starts[shares.length]);
  const weights = new Float32Array(rows.length);
  shares.forEach((share, at) => {
    rows.set(share.rows, starts[at]);
    weights.set(share.weights, starts[at]);
  });
  return { count: shares[0].count, rows, weights };
}

/** Symmetric links: two rows are linked if either is among the other's neighbours, and more strongly if both are. */
export function neighbourNetwork(shares: Neighbours[]): SparseRows {
  const neighbours = joined(shares);
  const { count, rows, weights } = neighbours;
  const size = rows.length / count;
  const mutual = mutualLinks(neighbours);
  const degrees = new Uint32Array(size);
  for (let row = 0, at = 0; row < size; row++) {
    for (const end = at + count; at < end; at++) {
      if (weights[at] === 0) continue;
      const other = rows[at];
      if (mutual[at] && other < row) {
        weights[at] = 0;
      } else {
        if (!mutual[at]) weights[at] *= ONE_SIDED;
        degrees[row]++;
        degrees[other]++;
      }
    }
  }
  const offsets = offsetsOf(degrees);
  const indices = new Uint32Array(offsets[size]);
  const values = new Float32Array(offsets[size]);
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
