// Blondel, Guillaume, Lambiotte and Lefebvre, "Fast unfolding of communities in large networks", with the
// queue of Traag, Waltman and van Eck, "From Louvain to Leiden", run from the finest scale to the coarsest.
import { startKernel } from '../../numbers/kernel-memory';
import { groupByKey } from '../../numbers/lists';
import { rowCount, type Rows, type SparseRows } from '../../numbers/sparse-rows';
// oxlint-disable-next-line import/default -- the build gives a kernel its default export
import bytes from './louvain.as.ts?kernel';

/** The first scale, in mean node strengths, and the factor from each scale to the next. */
const FINEST_SCALE = 6;
const SCALE_STEP = 1.5;
const LEVELS = 3;
const PARTS = ['offsets', 'indices', 'values', 'strengths'] as const;

const kernelModule = new WebAssembly.Module(bytes);

export interface Graph extends SparseRows {
  /** Each node's link weight, with that inside it when it stands for a community. */
  strengths: Float64Array;
}

/** Each community's nodes, in rising order. */
export interface Partition extends Rows {
  /** The share of each one's link weight that stays inside it. */
  closures: Float64Array;
}

function rowSums(offsets: Uint32Array, values: Float32Array): Float64Array {
  const sums = new Float64Array(offsets.length - 1);
  for (let node = 0; node < sums.length; node++) {
    let sum = 0;
    for (let at = offsets[node], end = offsets[node + 1]; at < end; at++) sum += values[at];
    sums[node] = sum;
  }
  return sums;
}

export function graphOf(links: SparseRows): Graph {
  return { ...links, strengths: rowSums(links.offsets, links.values) };
}

/** Numbers the labels from 0 without gaps, and lists each one's nodes in rising order. */
function gather(labels: Uint32Array): Rows {
  const numbers = new Int32Array(labels.length).fill(-1);
  let count = 0;
  for (let node = 0; node < labels.length; node++) {
    if (numbers[labels[node]] < 0) numbers[labels[node]] = count++;
    labels[node] = numbers[labels[node]];
  }
  return groupByKey(labels, count);
}

/** A graph in the kernel's memory, with each node's community. */
interface Level {
  /** The addresses of its offsets, indices, values and strengths. */
  graph: number[];
  labels: Uint32Array;
}

/** Room for the graph itself, and for two coarser ones that are written in turn. */
function startLouvain(graph: Graph): {
  finest: Level;
  moveNodes(this: void, level: Level, scale: number): boolean;
  contract(this: void, level: Level, depth: number): [coarse: Level, members: Rows];
  closuresOf(this: void, level: Level): Float64Array;
} {
  const size = graph.strengths.length;
  const links = graph.indices.length;
  const { exports, arrays } = startKernel(kernelModule, {
    offsets: [Uint32Array, LEVELS * (size + 1)],
    indices: [Uint32Array, LEVELS * (links + 1)],
    values: [Float32Array, LEVELS * (links + 1)],
    strengths: [Float64Array, LEVELS * size],
    labels: [Uint32Array, LEVELS * size],
    communities: [Float64Array, 2 * size],
    memberOffsets: [Uint32Array, size + 1],
    members: [Uint32Array, size],
    touched: [Uint32Array, links],
    queue: [Uint32Array, size],
    queued: [Uint8Array, size],
  });
  const kernel = exports as Record<'moveNodes' | 'contract', (...numbers: number[]) => number>;
  const { communities, memberOffsets, members, touched, queue, queued } = arrays;
  const addresses = (...some: ArrayBufferView[]): number[] => some.map(({ byteOffset }) => byteOffset);
  const levelAt = (room: number, nodes: number): Level => {
    const labels = arrays.labels.subarray(room * size, room * size + nodes);
    for (let node = 0; node < nodes; node++) labels[node] = node;
    return {
      labels,
      graph: PARTS.map((part) => arrays[part].byteOffset + (room * arrays[part].byteLength) / LEVELS),
    };
  };
  for (const part of PARTS) arrays[part].set(graph[part]);
  return {
    finest: levelAt(0, size),
    moveNodes: ({ graph: own, labels }, scale) =>
      kernel.moveNodes(
        labels.length,
        ...own,
        labels.byteOffset,
        scale,
        ...addresses(communities, touched, queue, queued),
      ) !== 0,
    contract({ graph: own, labels }, depth) {
      const gathered = gather(labels);
      memberOffsets.set(gathered.offsets);
      members.set(gathered.indices);
      const coarse = levelAt(1 + (depth % 2), rowCount(gathered));
      const listed = addresses(labels, memberOffsets, members);
      kernel.contract(
        coarse.labels.length,
        ...own,
        ...listed,
        ...coarse.graph,
        ...addresses(communities, touched),
      );
      return [coarse, gathered];
    },
    closuresOf({ graph: [offsets, , values, strengths], labels: { length, buffer } }) {
      const leaving = rowSums(
        new Uint32Array(buffer, offsets, length + 1),
        new Float32Array(buffer, values, links),
      );
      return new Float64Array(buffer, strengths, length).map(
        (strength, node) => 1 - leaving[node] / strength,
      );
    },
  };
}

/**
 * Partitions of the graph, each coarser than the last. At scale S, two groups belong together when
 * the weight between them exceeds the product of their strengths over S: modularity at a resolution
 * that does not depend on the graph's size. Each partition starts from the last, so it costs few passes.
 */
export function* partitions(graph: Graph): Generator<Partition> {
  const size = graph.strengths.length;
  const total = graph.strengths.reduce((sum, strength) => sum + strength, 0);
  if (total === 0) return;
  const { finest, moveNodes, contract, closuresOf } = startLouvain(graph);
  const { labels } = finest;
  let scale = Math.min(FINEST_SCALE / size, 1) * total;
  moveNodes(finest, scale);
  let [level, members] = contract(finest, 0);
  for (; scale < 2 * total; scale *= SCALE_STEP) {
    for (let depth = 1; moveNodes(level, scale); depth++) {
      // Contracting numbers the level's labels afresh, so they are passed down after it.
      const merged = level.labels;
      [level] = contract(level, depth);
      for (let node = 0; node < size; node++) labels[node] = merged[labels[node]];
    }
    moveNodes(finest, scale);
    [level, members] = contract(finest, 0);
    yield { ...members, closures: closuresOf(level) };
  }
}
