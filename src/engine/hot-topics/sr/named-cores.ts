import type { EdgeList } from '../../network/edge-list/edge-list';
import { timed, type Context } from '../../runtime/task';
import { coresOf } from './cores';

export interface NamedCore {
  /** Most central first. */
  nodes: Uint32Array;
  names: string[];
  density: number;
}

/** Weights are held in single precision. */
const DIGITS = 7;

/** Plain SR: the first `count` cores of a user's graph. */
export function namedCores(
  { links, names }: EdgeList,
  count: number,
  context: Context,
): Promise<NamedCore[]> {
  return timed(context, 'search', () => {
    const cores: NamedCore[] = [];
    for (const { nodes, density } of coresOf(links)) {
      cores.push({
        nodes,
        names: Array.from(nodes, (node) => names[node]),
        density: Number(density.toPrecision(DIGITS)),
      });
      if (cores.length === count) break;
      context.report({ stage: 'search', fraction: cores.length / count });
    }
    return cores;
  });
}
