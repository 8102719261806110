import writeExcelFile from 'write-excel-file/universal';
import { refuseExport } from './problems';
import { asNumberIfExact, type Sheet } from './sheet';

const LONGEST_CELL = 32_767;
/** The workbook is built in memory. */
const MOST_CELLS = 3_000_000;
// oxlint-disable-next-line no-control-regex -- the library would drop these
const TO_SPELL = /[\0-\x08\v\f\r\x0e-\x1f]|_(?=x[\dA-Fa-f]{4}_)/g;
const WIDEST_COLUMN = 60;
const ROWS_TO_MEASURE = 50;

/** Workbooks spell control characters as _x001B_, so a text that looks like that needs its underscore spelt too. */
function spelt(text: string): string {
  return text.replace(
    TO_SPELL,
    (letter) => `_x${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

export function writeXlsx({ header, size, rowAt }: Sheet): Promise<Blob> {
  if (size * header.length > MOST_CELLS) refuseExport({ kind: 'too-large-for-excel', most: MOST_CELLS });
  const rows = Array.from({ length: size }, (_, row) =>
    rowAt(row).map((cell) => {
      if (String(cell).length > LONGEST_CELL)
        refuseExport({ kind: 'cell-too-long-for-excel', row: row + 2, most: LONGEST_CELL });
      return typeof cell === 'string' ? asNumberIfExact(spelt(cell)) : cell;
    }),
  );
  const measured = [header, ...rows.slice(0, ROWS_TO_MEASURE)];
  const columns = header.map((_, column) => ({
    width: Math.min(WIDEST_COLUMN, 2 + Math.max(...measured.map((cells) => String(cells[column]).length))),
  }));
  const heading = header.map((value) => ({ value: spelt(value), fontWeight: 'bold' as const }));
  return writeExcelFile([heading, ...rows], { columns, stickyRowsCount: 1 }).toBlob();
}
