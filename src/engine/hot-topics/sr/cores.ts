import { everyIndex, rowCount, type SparseRows } from '../../numbers/sparse-rows';

export interface Core {
  nodes: Uint32Array;
  density: number;
}

export function* coresOf(links: SparseRows): Generator<Core> {
  const { offsets, indices } = links;
  const values = links.values.slice();
  const size = rowCount(links);
  while (values.some((weight) => weight > 0)) {
    let vector = new Float64Array(size).fill(1);
    for (let round = 0; round < 100; round++) {
      const next = vector.map((entry) => entry / 4);
      for (let node = 0; node < size; node++)
        for (let at = offsets[node]; at < offsets[node + 1]; at++)
          next[node] += values[at] * vector[indices[at]];
      const largest = next.reduce((most, entry) => Math.max(most, entry));
      vector = next.map((entry) => entry / largest);
    }
    const order = everyIndex(size).sort((a, b) => vector[b] - vector[a] || a - b);
    const ranks = new Uint32Array(size);
    order.forEach((node, rank) => (ranks[node] = rank));
    let [inside, density, cut] = [0, 0, 0];
    order.forEach((node, rank) => {
      for (let at = offsets[node]; at < offsets[node + 1]; at++)
        if (ranks[indices[at]] < rank) inside += values[at];
      if (inside / (rank + 1) > density) [density, cut] = [inside / (rank + 1), rank + 1];
    });
    const nodes = order.slice(0, cut);
    for (const node of nodes)
      for (let at = offsets[node]; at < offsets[node + 1]; at++) if (ranks[indices[at]] < cut) values[at] = 0;
    yield { nodes, density };
  }
}
