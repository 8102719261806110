import type { TableChoices } from '../engine/corpus/choices';
import { namedCores } from '../engine/hot-topics/sr/named-cores';
import { edgeListOf } from '../engine/network/edge-list/edge-list';
import type { Context } from '../engine/runtime/task';
import { coreText, unusedRowNotes } from '../messages/cores';
import { loadTable } from './input';
import type { RunOptions } from './options';
import { printTable } from './table';
import { printJson, warn } from './terminal';

export interface CoresOptions extends RunOptions, TableChoices {
  count: number;
  sourceColumn?: string;
  targetColumn?: string;
  weightColumn?: string;
}

const NAMES_SHOWN = 8;

export async function printCores(path: string, options: CoresOptions, context: Context): Promise<void> {
  const { headerRow, sourceColumn: source, targetColumn: target, weightColumn } = options;
  const table = await loadTable(path, options);
  const edges = edgeListOf(table, {
    headerRow,
    source,
    target,
    weight: weightColumn === 'none' ? null : weightColumn,
  });
  const { columns } = edges;
  if (table.columns.length > (columns.weight === null ? 2 : 3))
    warn(
      `Read links from “${columns.source}” to “${columns.target}”, ${columns.weight === null ? 'without weights' : `weighted by “${columns.weight}”`}.`,
    );
  for (const note of unusedRowNotes(edges.unused, coreText.en)) warn(note);

  const cores = await namedCores(edges, options.count, context);
  if (options.json)
    return printJson({ cores: cores.map(({ names, density }) => ({ nodes: names, density })) });
  printTable(
    ['Rank', 'Size', 'Density', 'Nodes'],
    cores.map(({ names, density }, at) => [
      at + 1,
      names.length,
      Number(density.toPrecision(4)),
      names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? ', …' : ''),
    ]),
  );
}
