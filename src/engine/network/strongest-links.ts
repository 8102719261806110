import { Leaders } from '../numbers/leaders';
import { rowCount, type SparseRows } from '../numbers/sparse-rows';

/** Undirected links by column, each once, with `source` < `target`. */
export interface LinkList {
  source: Uint32Array;
  target: Uint32Array;
  weight: Float32Array;
}

/** The links of a symmetric network that are among the `each` strongest of either end: few enough to draw. */
export function strongestLinks(network: SparseRows, each: number): LinkList {
  const { offsets, indices, values } = network;
  const size = rowCount(network);
  const kept = new Map<number, number>();
  const best = new Leaders(each);
  for (let node = 0; node < size; node++) {
    best.reset();
    for (let at = offsets[node]; at < offsets[node + 1]; at++) best.offer(at, values[at]);
    for (const at of best.items.subarray(0, offsets[node + 1] - offsets[node]))
      kept.set(Math.min(node, indices[at]) * size + Math.max(node, indices[at]), values[at]);
  }
  return {
    source: Uint32Array.from(kept.keys(), (pair) => Math.floor(pair / size)),
    target: Uint32Array.from(kept.keys(), (pair) => pair % size),
    weight: Float32Array.from(kept.values()),
  };
}
