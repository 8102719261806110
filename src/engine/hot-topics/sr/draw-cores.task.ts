import { readTable, type InputFile } from '../../corpus/read-table';
import type { EdgeColumns } from '../../network/edge-list/columns';
import { edgeListOf, type EdgeChoices, type UnusedRows } from '../../network/edge-list/edge-list';
import { inducedLinks } from '../../network/induced-links';
import layOut, { type Layout } from '../../network/lay-out.task';
import { strongestLinks, type LinkList } from '../../network/strongest-links';
import { defineTask, ignore, timed } from '../../runtime/task';
import { namedCores, type NamedCore } from './named-cores';

export interface CoresRequest {
  file: InputFile;
  choices: EdgeChoices;
  count: number;
}

export interface DrawnNode {
  name: string;
  /** The ranks, from 0, of the cores that hold it. */
  cores: number[];
  /** The weight of its links. */
  strength: number;
}

export interface DrawnCores {
  columnNames: string[];
  columns: EdgeColumns;
  hasHeader: boolean;
  unused: UnusedRows;
  nodeCount: number;
  linkCount: number;
  /** With at most `MOST_NAMES` names each. */
  cores: { size: number; density: number; names: string[] }[];
  nodes: DrawnNode[];
  links: LinkList;
  layout: Layout;
}

const MOST_NAMES = 300;
const MOST_NODES = 1500;
const MOST_LINKS = 4000;

/** All of a small graph. Of a large one, the cores' most central nodes, each core in turn. */
function nodesToDraw(size: number, cores: NamedCore[]): Uint32Array {
  const drawn = new Set<number>();
  for (let place = 0; place < MOST_NODES; place++)
    for (const { nodes } of cores)
      if (place < nodes.length && drawn.size < MOST_NODES) drawn.add(nodes[place]);
  if (size <= MOST_NODES) for (let node = 0; node < size; node++) drawn.add(node);
  return Uint32Array.from(drawn);
}

export default defineTask<CoresRequest, DrawnCores>(
  'draw-cores',
  async ({ file, choices, count }, context) => {
    const table = await timed(context, 'read', () => readTable([file], choices));
    const edges = edgeListOf(table, choices);
    const {
      names,
      links: { offsets, values },
    } = edges;
    const cores = await namedCores(edges, count, context);

    const drawn = nodesToDraw(names.length, cores);
    const nodes = new Map<number, DrawnNode>();
    for (const node of drawn) {
      const strength = values
        .subarray(offsets[node], offsets[node + 1])
        .reduce((sum, weight) => sum + weight);
      nodes.set(node, { name: names[node], cores: [], strength });
    }
    cores.forEach((core, rank) => core.nodes.forEach((node) => nodes.get(node)?.cores.push(rank)));
    const links = strongestLinks(inducedLinks(edges.links, drawn), Math.ceil(MOST_LINKS / drawn.length));
    return {
      columnNames: table.columns.map(({ name }) => name),
      columns: edges.columns,
      hasHeader: edges.hasHeader,
      unused: edges.unused,
      nodeCount: names.length,
      linkCount: values.length / 2,
      cores: cores.map((core) => ({
        size: core.nodes.length,
        density: core.density,
        names: core.names.slice(0, MOST_NAMES),
      })),
      nodes: [...nodes.values()],
      links,
      layout: await layOut.run({ size: drawn.length, links }, context, ignore),
    };
  },
);
