import { ADDED_COLUMNS, FORMULA_START } from '../export/own-columns';
import type { ColumnChoices } from './choices';
import { filesWithValues, type Table } from './table';

// What Hibana wrote itself must read back as the same documents, so little of it is left to guessing.

const READ_OUTPUT: ColumnChoices = {
  text: ['text'],
  title: 'title',
  date: ['date'],
  id: 'id',
  tags: ['tags'],
  topics: ['topics'],
};

export function isExportHeader(names: string[]): boolean {
  return names.includes(ADDED_COLUMNS.id) && names.includes(ADDED_COLUMNS.date);
}

/** A CSV export puts an apostrophe before whatever a spreadsheet would run as a formula. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
}

function isReadOutput({ files }: Table): boolean {
  return files.every(({ isOwnOutput }) => isOwnOutput);
}

function isExport(table: Table): boolean {
  const isInEveryFile = ({ name, values }: Table['columns'][number]): boolean =>
    name === ADDED_COLUMNS.date && filesWithValues(table, values).length === table.files.length;
  return isExportHeader(table.columns.map(({ name }) => name)) && table.columns.some(isInEveryFile);
}

/** Then its texts are plain already, and any wild date in it was kept on purpose. */
export function isOwnTable(table: Table): boolean {
  return isReadOutput(table) || isExport(table);
}

/** The parts that the columns of an own table play. `guess` settles those that an export leaves to the user's columns. */
export function ownColumns(table: Table, guess: (table: Table) => ColumnChoices): ColumnChoices | undefined {
  if (isReadOutput(table)) return READ_OUTPUT;
  if (!isExport(table)) return undefined;
  const added: string[] = Object.values(ADDED_COLUMNS);
  const users = guess({ ...table, columns: table.columns.filter(({ name }) => !added.includes(name)) });
  const { id, date, title, text, tags } = ADDED_COLUMNS;
  const has = (wanted: string): boolean => table.columns.some(({ name }) => name === wanted);
  return {
    id,
    date: [date],
    title: has(title) ? title : users.title,
    text: has(text) ? [text] : users.text,
    tags: has(tags) ? [tags] : users.tags,
    topics: users.topics,
  };
}
