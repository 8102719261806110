import { everyIndex, rowCount, type SparseRows } from '../../numbers/sparse-rows';

export const LANES = 4;

/**
 * A network whose rows are interleaved in slices of `lanes`, so that SIMD can multiply them together
 * (Kreutzer and others' SELL-C-σ, 2014). A slice is padded to its longest row with links of weight 0.
 */
interface Sliced {
  lanes: number;
  links: SparseRows;
  /** Each node's number in the whole network. */
  nodes: Uint32Array;
}

/** A piece of a network, with nodes numbered afresh. A link that a core has taken stays, with weight 0. */
export interface Part extends Sliced {
  /** The weight of each node's links. */
  strengths: Float64Array;
  /** How many entries of `links` are taken. */
  taken: number;
}

/** Where a node's links begin. They lie `lanes` apart. */
export function firstLink({ links, lanes }: Sliced, node: number): number {
  return links.offsets[(node / lanes) | 0] + (node % lanes);
}

export function endOfLinks({ links, lanes }: Sliced, node: number): number {
  return links.offsets[((node / lanes) | 0) + 1];
}

export function wholeOf(links: SparseRows): Sliced {
  return { lanes: 1, links, nodes: everyIndex(rowCount(links)) };
}

const [WANTED, SEEN] = [1, 2];

/** Puts the nodes that `start` reaches into `queue` and counts them. Stops once it has seen `wanted` wanted ones. */
function explore(
  network: Sliced,
  start: number,
  marks: Uint8Array,
  queue: Uint32Array,
  wanted: number,
): number {
  const {
    lanes,
    links: { indices, values },
  } = network;
  let length = 1;
  let missing = wanted - marks[start];
  queue[0] = start;
  marks[start] = SEEN;
  for (let head = 0; head < length && missing > 0; head++) {
    for (
      let at = firstLink(network, queue[head]), end = endOfLinks(network, queue[head]);
      at < end;
      at += lanes
    ) {
      const other = indices[at];
      if (marks[other] === SEEN || values[at] === 0) continue;
      missing -= marks[other];
      marks[other] = SEEN;
      queue[length++] = other;
    }
  }
  return length;
}

export function inOneComponent(part: Part, members: Uint32Array): boolean {
  const marks = new Uint8Array(part.nodes.length);
  for (const node of members) marks[node] = WANTED;
  explore(part, members[0], marks, new Uint32Array(marks.length), members.length);
  return members.every((node) => marks[node] === SEEN);
}

function degreesOf(network: Sliced): Uint32Array {
  const {
    lanes,
    links: { values },
  } = network;
  const degrees = new Uint32Array(network.nodes.length);
  for (let node = 0; node < degrees.length; node++)
    for (let at = firstLink(network, node), end = endOfLinks(network, node); at < end; at += lanes)
      if (values[at] > 0) degrees[node]++;
  return degrees;
}

/** `places` is room for each node's new number. */
function partOf(network: Sliced, component: Uint32Array, degrees: Uint32Array, places: Uint32Array): Part {
  const size = component.length;
  const keys = new Float64Array(size);
  for (let at = 0; at < size; at++) keys[at] = degrees[component[at]] * degrees.length + component[at];
  keys.sort();
  const order = new Uint32Array(size);
  const offsets = new Uint32Array(Math.ceil(size / LANES) + 1);
  for (let place = 0; place < size; place++) {
    const node = (order[place] = keys[place] % degrees.length);
    const slice = Math.floor(place / LANES);
    places[node] = place;
    offsets[slice + 1] = offsets[slice] + LANES * degrees[node];
  }
  const indices = new Uint32Array(offsets[offsets.length - 1]);
  const values = new Float32Array(indices.length);
  const strengths = new Float64Array(size);
  const nodes = order.map((node) => network.nodes[node]);
  const part = { lanes: LANES, links: { offsets, indices, values }, nodes, strengths, taken: 0 };
  const { lanes, links: old } = network;
  for (let place = 0; place < size; place++) {
    let to = firstLink(part, place);
    for (
      let at = firstLink(network, order[place]), end = endOfLinks(network, order[place]);
      at < end;
      at += lanes
    ) {
      if (old.values[at] === 0) continue;
      indices[to] = places[old.indices[at]];
      strengths[place] += values[to] = old.values[at];
      to += LANES;
    }
  }
  return part;
}

/** The connected components that have links, without the taken ones. */
export function componentsOf(network: Sliced): Part[] {
  const degrees = degreesOf(network);
  const size = degrees.length;
  const [marks, queue, places] = [new Uint8Array(size), new Uint32Array(size), new Uint32Array(size)];
  const parts: Part[] = [];
  for (let node = 0; node < size; node++) {
    if (degrees[node] === 0 || marks[node] === SEEN) continue;
    const component = queue.subarray(0, explore(network, node, marks, queue, size));
    parts.push(partOf(network, component, degrees, places));
  }
  return parts;
}

/** Zeroes the links among `core`. */
export function takeLinks(part: Part, core: Uint32Array): void {
  const { indices, values } = part.links;
  const inside = new Uint8Array(part.nodes.length);
  for (const node of core) inside[node] = 1;
  for (const node of core) {
    let strength = 0;
    for (let at = firstLink(part, node), end = endOfLinks(part, node); at < end; at += LANES) {
      if (inside[indices[at]] && values[at] > 0) {
        values[at] = 0;
        part.taken++;
      }
      strength += values[at];
    }
    part.strengths[node] = strength;
  }
}
