import type { Imported, LeftOutReason } from '../engine/corpus/build-corpus';
import type { TableChoices } from '../engine/corpus/choices';
import type { Table } from '../engine/corpus/table';
import { count, plural } from '../messages/catalogue';
import reasons from '../messages/left-out';
import { warn } from './terminal';

const MOST_LISTED = 10;

export async function warnOfFiles({ files, skippedFiles }: Table, choices: TableChoices): Promise<void> {
  for (const { name, sheet, sheets = [] } of files) {
    if (sheets.length > 1 && choices.sheet === undefined)
      warn(
        `Read the sheet “${sheet}” of ${name}, which has ${sheets.join(', ')}. Choose another with --sheet.`,
      );
  }
  if (skippedFiles.length === 0) return;
  const { explain } = await import('../messages/explain');
  warn(`Skipped ${plural(skippedFiles.length, 'file')}:`);
  for (const problem of skippedFiles.slice(0, MOST_LISTED)) warn(`  ${explain(problem, 'en').cause}`);
  if (skippedFiles.length > MOST_LISTED) warn(`  and ${count(skippedFiles.length - MOST_LISTED)} more`);
}

export function warnOfRows({ leftOut, repeatedIds }: Imported, table: Table): void {
  if (repeatedIds > 0) warn(`Gave a suffix such as -2 to ${plural(repeatedIds, 'repeated id')}.`);
  if (leftOut.length === 0) return;
  warn(`Left out ${count(leftOut.length)} of ${plural(table.size, 'row')}:`);
  for (const [reason, words] of Object.entries(reasons.en) as [LeftOutReason, string][]) {
    const rows = leftOut.filter((row) => row.reason === reason);
    for (const { file, row, value } of rows.slice(0, MOST_LISTED))
      warn(`  ${table.files.length > 1 ? `${file}, ` : ''}row ${row}: ${words}${value && ` (${value})`}`);
    if (rows.length > MOST_LISTED) warn(`  and ${count(rows.length - MOST_LISTED)} more: ${words}`);
    if (reason === 'wild-date' && rows.length > 0) warn('  Keep those with --keep-wild-dates.');
  }
}
