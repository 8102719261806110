import type { TableChoices } from '../../corpus/choices';
import { stringAt, type StringColumn } from '../../corpus/string-column';
import { clipped, type Table } from '../../corpus/table';
import { everyIndex, offsetsOf, type SparseRows } from '../../numbers/sparse-rows';
import { edgeColumnsOf, namesEnds, numberIn, type EdgeColumns } from './columns';
import { refuseEdges } from './problems';

export type EdgeChoices = Pick<TableChoices, 'headerRow'> & Partial<EdgeColumns>;

/** Rows that gave no link of their own, by cause. */
export type UnusedRows = Record<'incomplete' | 'selfLink' | 'zeroWeight' | 'repeated', number>;

/** An undirected graph with named nodes. */
export interface EdgeList {
  names: string[];
  links: SparseRows;
  columns: EdgeColumns;
  hasHeader: boolean;
  unused: UnusedRows;
}

/** The solver squares weights in single precision. */
const WEIGHTS = { least: 1e-12, most: 1e12 };
/** As published networks begin. A hashtag has no space after its sign. */
const COMMENT = /^(#( |$)|%)/;

function isUsable(weight: number): boolean {
  return weight >= WEIGHTS.least && weight <= WEIGHTS.most;
}

/** Both directions of every link. Of the links between two nodes, the heaviest is kept. */
function undirected(size: number, ends: number[], weights: number[]): SparseRows {
  const lengths = new Uint32Array(size);
  for (const node of ends) lengths[node]++;
  const offsets = offsetsOf(lengths);
  const next = offsets.slice();
  const indices = new Uint32Array(ends.length);
  const values = new Float32Array(ends.length);
  ends.forEach((node, end) => {
    indices[next[node]] = ends[end ^ 1];
    values[next[node]++] = weights[end >> 1];
  });

  const placeOf = new Int32Array(size).fill(-1);
  let kept = 0;
  for (let node = 0, at = 0; node < size; node++) {
    for (offsets[node] = kept; at < next[node]; at++) {
      const place = placeOf[indices[at]];
      if (place >= offsets[node]) values[place] = Math.max(values[place], values[at]);
      else {
        placeOf[indices[at]] = kept;
        indices[kept] = indices[at];
        values[kept++] = values[at];
      }
    }
  }
  offsets[size] = kept;
  return { offsets, indices: indices.subarray(0, kept), values: values.subarray(0, kept) };
}

/** Reads a table of source, target and optional weight. */
export function edgeListOf(table: Table, chosen: EdgeChoices = {}): EdgeList {
  let comments = 0;
  while (comments < table.size && COMMENT.test(stringAt(table.columns[0].values, comments))) comments++;
  const rows = everyIndex(table.size).subarray(comments);
  const columns = edgeColumnsOf(table.columns, rows, chosen);
  const valuesOf = (column: string | null): StringColumn | undefined =>
    table.columns.find(({ name }) => name === column)?.values;
  const [sources, targets, weightCells] = [
    valuesOf(columns.source)!,
    valuesOf(columns.target)!,
    valuesOf(columns.weight),
  ];

  const weightAt = (row: number): number => {
    if (!weightCells) return 1;
    const value = stringAt(weightCells, row);
    const weight = numberIn(value);
    if (weight === 0 || isUsable(weight)) return weight;
    return refuseEdges({
      kind: 'edge-weight-unusable',
      row: table.rowNumbers[row],
      column: columns.weight!,
      value: clipped(value),
      ...WEIGHTS,
    });
  };
  const numbers = new Map<string, number>();
  const nodeOf = (name: string): number => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const ends: number[] = [];
  const weights: number[] = [];
  const unused = { incomplete: 0, selfLink: 0, zeroWeight: 0, repeated: 0 };
  for (const row of rows) {
    const [source, target] = [stringAt(sources, row), stringAt(targets, row)];
    if (source === '' || target === '') unused.incomplete++;
    else if (source === target) unused.selfLink++;
    else {
      const weight = weightAt(row);
      if (weight === 0) unused.zeroWeight++;
      else {
        ends.push(nodeOf(source), nodeOf(target));
        weights.push(weight);
      }
    }
  }
  // A first row with a weight, or with names that recur as nodes, only looked like a header.
  const { headerRow } = table.files[0];
  const firstWeight = columns.weight === null ? 1 : numberIn(columns.weight);
  const isLink =
    chosen.headerRow === undefined &&
    Boolean(headerRow) &&
    !namesEnds(columns) &&
    isUsable(firstWeight) &&
    (columns.weight !== null || numbers.has(columns.source) || numbers.has(columns.target));
  if (isLink) {
    ends.push(nodeOf(columns.source), nodeOf(columns.target));
    weights.push(firstWeight);
  }
  if (weights.length === 0) refuseEdges({ kind: 'no-edges' });
  const links = undirected(numbers.size, ends, weights);
  unused.repeated = weights.length - links.indices.length / 2;
  return { names: [...numbers.keys()], links, columns, hasHeader: headerRow !== 0 && !isLink, unused };
}
