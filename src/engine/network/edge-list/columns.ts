import { isKnownName } from '../../corpus/columns/names';
import type { SourceColumn } from '../../corpus/corpus';
import { refuseInput } from '../../corpus/problems';
import { stringAt } from '../../corpus/string-column';
import { refuseEdges } from './problems';

/** By name. A null weight makes every link count as 1. */
export interface EdgeColumns {
  source: string;
  target: string;
  weight: string | null;
}

const NAMES = {
  source: /^((source|from|src)[ _]?(id|node|nodeid|name)?|始点)$/i,
  target: /^((target|to|dst)[ _]?(id|node|nodeid|name)?|終点)$/i,
  weight: /(^|[ _])(weight|value|count|strength|score)s?$|^w$|重み/i,
};
const NO_HEADER = 'column 1';
const SAMPLED_ROWS = 20;

/** Reads "0.5", "5e-1" and "0,5". "1,500" could be either of two numbers, so it is none. */
export function numberIn(text: string): number {
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) return NaN;
  return /^[+-]?(\d+[.,]?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
}

export function namesEnds({ source, target }: EdgeColumns): boolean {
  return NAMES.source.test(source) && NAMES.target.test(target);
}

/** Fills in what was not chosen, from the columns' names or else their order. `rows` are those with data. */
export function edgeColumnsOf(
  columns: SourceColumn[],
  rows: Uint32Array,
  chosen: Partial<EdgeColumns>,
): EdgeColumns {
  const names = columns.map(({ name }) => name);
  const known = (name?: string | null): string | undefined =>
    name
      ? (names.find((other) => other.toLowerCase() === name.toLowerCase()) ??
        refuseInput({ kind: 'unknown-column', column: name, columns: names }))
      : undefined;
  const cellsOf = ({ values }: SourceColumn): string[] =>
    Array.from(rows.subarray(0, SAMPLED_ROWS), (row) => stringAt(values, row));
  const hasHeader = names.some((name) => !/^column \d+$/.test(name));

  const parts = { source: known(chosen.source), target: known(chosen.target), weight: known(chosen.weight) };
  // Under a header, a first column without a name numbers the rows.
  const free = (): SourceColumn[] =>
    columns.filter(({ name }) => !Object.values(parts).includes(name) && !(hasHeader && name === NO_HEADER));
  for (const part of ['source', 'target', 'weight'] as const)
    if (chosen[part] === undefined) parts[part] = free().find(({ name }) => NAMES[part].test(name))?.name;
  parts.source ??= free()[0]?.name;
  parts.target ??= free()[0]?.name;
  const { source, target } = parts;
  if (source === undefined || target === undefined || source === target)
    return refuseEdges({ kind: 'edges-need-two-columns', columns: names });

  const [next, another] = free();
  const isWeight = (): boolean =>
    (!hasHeader || (!another && !isKnownName(next.name, ['date', 'id']))) &&
    cellsOf(next).some((cell) => !Number.isNaN(numberIn(cell)));
  if (chosen.weight === undefined && next && isWeight()) parts.weight ??= next.name;
  return { source, target, weight: parts.weight ?? null };
}
