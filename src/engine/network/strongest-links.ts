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
  for (let node = 0; node < size; node++) {
    const best: number[] = [];
    for (let at = offsets[node]; at < offsets[node + 1]; at++) {
      if (best.length === each && values[at] <= values[best[each - 1]]) continue;
      let place = Math.min(best.length, each - 1);
      for (; place > 0 && values[best[place - 1]] < values[at]; place--) best[place] = best[place - 1];
      best[place] = at;
    }
    for (const at of best)
      kept.set(Math.min(node, indices[at]) * size + Math.max(node, indices[at]), values[at]);
  }
  return {
    source: Uint32Array.from(kept.keys(), (pair) => Math.floor(pair / size)),
    target: Uint32Array.from(kept.keys(), (pair) => pair % size),
    weight: Float32Array.from(kept.values()),
  };
}
