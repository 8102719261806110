import { offsetsOf, rowCount, type SparseRows } from '../numbers/sparse-rows';
import { GrowingArray } from '../runtime/growing-array';

/** The links among `nodes`, numbered by position in `nodes`. */
export function inducedLinks(network: SparseRows, nodes: Uint32Array): SparseRows {
  const places = new Int32Array(rowCount(network)).fill(-1);
  nodes.forEach((node, place) => (places[node] = place));
  const indices = new GrowingArray(Uint32Array);
  const values = new GrowingArray(Float32Array);
  const lengths = nodes.map((node) => {
    const before = indices.length;
    for (let at = network.offsets[node], end = network.offsets[node + 1]; at < end; at++) {
      if (places[network.indices[at]] < 0) continue;
      indices.push(places[network.indices[at]]);
      values.push(network.values[at]);
    }
    return indices.length - before;
  });
  return { offsets: offsetsOf(lengths), indices: indices.view(), values: values.view() };
}
