// Blondel, Guillaume, Lambiotte and Lefebvre, "Fast unfolding of communities in large networks", with the
// queue of Traag, Waltman and van Eck, "From Louvain to Leiden", run from the finest scale to the coarsest.
import { everyIndex, offsetsOf, rowCount, type Rows, type SparseRows } from '../../numbers/sparse-rows';

/** The first scale, in mean node strengths, and the factor from each scale to the next. */
const FINEST_SCALE = 6;
const SCALE_STEP = 1.5;
/** A move must gain more than rounding could. */
const LEAST_GAIN = 1e-9;

export interface Graph extends SparseRows {
  /** Each node's link weight, with that inside it when it stands for a community. */
  strengths: Float64Array;
}

export function graphOf(links: SparseRows): Graph {
  const { offsets, values } = links;
  const strengths = new Float64Array(rowCount(links));
  for (let node = 0; node < strengths.length; node++)
    for (let at = offsets[node]; at < offsets[node + 1]; at++) strengths[node] += values[at];
  return { ...links, strengths };
}

/** Moves nodes to their best communities until none gains by moving. True if any did. */
function moveNodes(
  { offsets, indices, values, strengths }: Graph,
  labels: Uint32Array,
  scale: number,
): boolean {
  const size = labels.length;
  const totals = new Float64Array(size);
  for (let node = 0; node < size; node++) totals[labels[node]] += strengths[node];
  const pulls = new Float64Array(size);
  const touched = new Uint32Array(size + 1);
  const queue = everyIndex(size);
  const queued = new Uint8Array(size).fill(1);
  let moved = false;
  for (let head = 0, waiting = size; waiting > 0;) {
    const node = queue[head];
    head = head + 1 === size ? 0 : head + 1;
    waiting--;
    queued[node] = 0;
    const end = offsets[node + 1];
    let touches = 0;
    for (let at = offsets[node]; at < end; at++) {
      const label = labels[indices[at]];
      touched[touches] = label;
      touches += +(pulls[label] === 0);
      pulls[label] += values[at];
    }
    const own = labels[node];
    const cost = strengths[node] / scale;
    totals[own] -= strengths[node];
    let best = own;
    let bestGain = pulls[own] - cost * totals[own] + LEAST_GAIN;
    for (let at = 0; at < touches; at++) {
      const label = touched[at];
      const gain = pulls[label] - cost * totals[label];
      pulls[label] = 0;
      if (gain > bestGain) {
        best = label;
        bestGain = gain;
      }
    }
    totals[best] += strengths[node];
    if (best === own) continue;
    labels[node] = best;
    moved = true;
    for (let at = offsets[node]; at < end; at++) {
      const other = indices[at];
      if (queued[other] || labels[other] === best) continue;
      queued[other] = 1;
      queue[(head + waiting++) % size] = other;
    }
  }
  return moved;
}

/** Numbers the labels from 0 without gaps, and lists each one's nodes in rising order. */
function gather(labels: Uint32Array): Rows {
  const numbers = new Int32Array(labels.length).fill(-1);
  const sizes = new Uint32Array(labels.length);
  let count = 0;
  for (let node = 0; node < labels.length; node++) {
    if (numbers[labels[node]] < 0) numbers[labels[node]] = count++;
    labels[node] = numbers[labels[node]];
    sizes[labels[node]]++;
  }
  const offsets = offsetsOf(sizes.subarray(0, count));
  const indices = new Uint32Array(labels.length);
  const next = offsets.slice();
  for (let node = 0; node < labels.length; node++) indices[next[labels[node]]++] = node;
  return { offsets, indices };
}

/** The graph with one node for each community. Its links are written into `room`. */
function contract(graph: Graph, labels: Uint32Array, room: Omit<SparseRows, 'offsets'>): Graph {
  const members = gather(labels);
  const size = rowCount(members);
  const { indices, values } = room;
  const offsets = new Uint32Array(size + 1);
  const strengths = new Float64Array(size);
  const places = new Int32Array(size).fill(-1);
  for (let label = 0, length = 0; label < size; label++) {
    const start = length;
    for (let member = members.offsets[label]; member < members.offsets[label + 1]; member++) {
      const node = members.indices[member];
      strengths[label] += graph.strengths[node];
      for (let at = graph.offsets[node], end = graph.offsets[node + 1]; at < end; at++) {
        const other = labels[graph.indices[at]];
        if (other === label) continue;
        if (places[other] >= start) {
          values[places[other]] += graph.values[at];
        } else {
          places[other] = length;
          indices[length] = other;
          values[length++] = graph.values[at];
        }
      }
    }
    offsets[label + 1] = length;
  }
  return { offsets, indices, values, strengths };
}

/**
 * Partitions of the graph, each coarser than the last. At scale S, two groups belong together when
 * the weight between them exceeds the product of their strengths over S: modularity at a resolution
 * that does not depend on the graph's size. Each partition starts from the last, so it costs few passes.
 */
export function* partitions(graph: Graph): Generator<Rows> {
  const size = graph.strengths.length;
  const total = graph.strengths.reduce((sum, strength) => sum + strength, 0);
  if (total === 0) return;
  const rooms = [0, 1].map(() => ({
    indices: new Uint32Array(graph.indices.length),
    values: new Float32Array(graph.indices.length),
  }));
  const merge = (fine: Graph, labels: Uint32Array, scale: number, depth: number): void => {
    const coarse = contract(fine, labels, rooms[depth % 2]);
    const merged = everyIndex(coarse.strengths.length);
    if (!moveNodes(coarse, merged, scale)) return;
    merge(coarse, merged, scale, depth + 1);
    for (let node = 0; node < labels.length; node++) labels[node] = merged[labels[node]];
  };

  const labels = everyIndex(size);
  let scale = Math.min(FINEST_SCALE / size, 1) * total;
  moveNodes(graph, labels, scale);
  for (; scale < 2 * total; scale *= SCALE_STEP) {
    merge(graph, labels, scale, 0);
    moveNodes(graph, labels, scale);
    yield gather(labels);
  }
}
