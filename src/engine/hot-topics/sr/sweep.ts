import { endOfLinks, firstLink, LANES, type Part } from './parts';

export interface Sweep {
  /** Nodes by falling eigenvector entry, as far as the sweep went. */
  ranking: Uint32Array;
  /** G(k) for k = 1, 2, … */
  densities: number[];
  /** The first k with the largest G. */
  cut: number;
}

/** A float's top bits grow with its logarithm: these give eight bands to each doubling. */
const BAND_SHIFT = 20;
const BANDS = 1024;

/**
 * G(k) along the ranking by `vector`. Nodes are sorted one band of entries at a time, and the sweep
 * ends, though not before `leastLength`, where even all their links could not lift G to its best again.
 */
export function sweep(part: Part, vector: Float32Array, leastLength: number = 0): Sweep {
  const {
    links: { indices, values },
    strengths,
  } = part;
  const size = vector.length;
  const bits = new Uint32Array(vector.buffer);
  const bandOf = (node: number): number => BANDS - 1 - ((bits[node] & 0x7fff_ffff) >>> BAND_SHIFT);
  const starts = new Uint32Array(BANDS + 1);
  const ceilings = new Float64Array(BANDS + 1);
  for (let node = 0; node < size; node++) {
    starts[bandOf(node) + 1]++;
    ceilings[bandOf(node)] += strengths[node] / 2;
  }
  for (let band = 0, weight = 0; band < BANDS; band++) {
    starts[band + 1] += starts[band];
    weight += ceilings[band];
    ceilings[band] = weight / (starts[band] + 1);
  }
  for (let band = BANDS - 1; band >= 0; band--) ceilings[band] = Math.max(ceilings[band], ceilings[band + 1]);
  const ranking = new Uint32Array(size);
  const next = starts.slice();
  for (let node = 0; node < size; node++) ranking[next[bandOf(node)]++] = node;

  const ranked = new Uint8Array(size);
  const densities: number[] = [];
  let [inside, best, cut] = [0, 0, 0];
  for (let band = 0; band < BANDS && (ceilings[band] > best || starts[band] < leastLength); band++) {
    if (starts[band] === starts[band + 1]) continue;
    const members = ranking.subarray(starts[band], starts[band + 1]);
    for (const node of members.sort((a, b) => Math.abs(vector[b]) - Math.abs(vector[a]) || a - b)) {
      for (let at = firstLink(part, node), end = endOfLinks(part, node); at < end; at += LANES)
        inside += ranked[indices[at]] * values[at];
      ranked[node] = 1;
      const density = inside / (densities.length + 1);
      densities.push(density);
      if (density > best) [best, cut] = [density, densities.length];
    }
  }
  return { ranking: ranking.subarray(0, densities.length), densities, cut };
}
