import { MOST_FIELD_BYTES } from '../limits';
import { refuseInput } from '../problems';
import { dateInName } from './dated-name';
import { looksLikeTable } from './separator';
import type { Read, Source } from './reader';
import { textOf } from './text-blocks';

/** Alone and without a date in its name, a text could only be of use as a table. */
export function isPlainText(head: string, { name, isAlone }: Source): boolean {
  return (!isAlone || dateInName(name) !== '') && !looksLikeTable(head);
}

/** A text file is one document, dated by its name. */
export const readPlainText: Read = ({ name, bytes }, table) => {
  if (bytes.length > MOST_FIELD_BYTES) refuseInput({ kind: 'field-too-long', file: name, row: 1 });
  table.startRow(1);
  table.set(table.column('file'), name);
  table.set(table.column('date'), dateInName(name));
  table.set(table.column('text'), textOf(bytes));
  return { format: 'text' };
};
