import type { Corpus } from '../corpus/corpus';
import { labelColumn, type LabelColumn } from '../corpus/label-column';
import { forEachString, sampleStrings, type StringColumn } from '../corpus/string-column';
import { defineTask } from '../runtime/task';

/** Something to filter or split by: the tags, or a column of the user's table. */
export interface Facet {
  /** A column's name, or null for the tags. */
  column: string | null;
  values: LabelColumn;
}

export type FacetSource = Pick<Corpus, 'size' | 'tags' | 'columns'>;

const LONGEST_VALUE = 120;

function cellsOf(size: number, columns: StringColumn[]): string[][] {
  const cells = Array.from({ length: size }, (): string[] => []);
  for (const column of columns) forEachString(column, (cell, row) => cell && cells[row].push(cell));
  return cells;
}

/** The columns that hold values rather than prose. */
export function facetColumns({ tags, columns }: FacetSource): (string | null)[] {
  const names = columns.flatMap(({ name, values }) => {
    const sample = sampleStrings(values);
    const isUsable =
      sample.length > 0 && sample.filter(({ length }) => length > LONGEST_VALUE).length < sample.length / 10;
    // Columns whose values repeat come first: those are what people split by.
    return isUsable ? [{ name, variety: new Set(sample).size / sample.length }] : [];
  });
  const ordered = new Set(names.toSorted((a, b) => a.variety - b.variety).map(({ name }) => name));
  return tags.names.length > 0 ? [null, ...ordered] : [...ordered];
}

export default defineTask<FacetSource & Pick<Facet, 'column'>, Facet>(
  'facet',
  ({ size, tags, columns, column }) => {
    if (column === null) return { column, values: tags };
    const namesakes = columns.filter(({ name }) => name === column).map(({ values }) => values);
    return { column, values: labelColumn(cellsOf(size, namesakes)) };
  },
);
