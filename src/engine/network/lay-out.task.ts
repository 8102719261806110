import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { defineTask } from '../runtime/task';

export interface Links {
  source: Uint32Array;
  target: Uint32Array;
}

/** Positions, centred on the origin. */
export interface Layout {
  x: Float32Array;
  y: Float32Array;
}

const FEW_NODES = 200;
const LINK_LENGTH = 26;
const NODE_ROOM = 7;

interface Input {
  size: number;
  links: Links;
  /** In shared memory: once it holds 1, the layout ends unfinished. Unlike a cancel, that spares the worker. */
  unwanted?: Uint8Array;
}

function layOut({ size, links, unwanted }: Input): Layout {
  const nodes = Array.from({ length: size }, () => ({ x: NaN, y: NaN }));
  const springs = Array.from(links.source, (source, at) => ({ source, target: links.target[at] }));
  const ticks = size <= FEW_NODES ? 200 : 70;
  const simulation = forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.01 ** (1 / ticks))
    .force('links', forceLink(springs).distance(LINK_LENGTH))
    .force('apart', forceManyBody().strength(-45).theta(1.3))
    // A stronger pull downwards than sideways suits a picture that is wider than it is tall.
    .force('x', forceX().strength(0.07))
    .force('y', forceY().strength(0.14));
  for (let tick = 0; tick < ticks && !unwanted?.[0]; tick++) {
    if (tick === Math.round(0.8 * ticks)) simulation.force('room', forceCollide(NODE_ROOM));
    simulation.tick();
  }
  return { x: Float32Array.from(nodes, ({ x }) => x), y: Float32Array.from(nodes, ({ y }) => y) };
}

export default defineTask('lay-out', layOut);
