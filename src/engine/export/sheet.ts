export type Cell = string | number;

/** A table to write. Rows are made on demand, so a large one is never held as strings. */
export interface Sheet {
  header: string[];
  size: number;
  rowAt(this: void, row: number): Cell[];
}

export type SheetFormat = 'csv' | 'xlsx';

export function sheetOf({ header, rows }: { header: string[]; rows: Cell[][] }): Sheet {
  return { header, size: rows.length, rowAt: (row) => rows[row] };
}

const MOST_EXACT_DIGITS = 15;

/** A numeral becomes a number if a spreadsheet would show it unchanged: not 007, 1.50 or a long id. */
export function asNumberIfExact(cell: Cell): Cell {
  const isExact =
    typeof cell === 'string' &&
    cell.length <= MOST_EXACT_DIGITS &&
    /^-?[\d.]+$/.test(cell) &&
    String(Number(cell)) === cell;
  return isExact ? Number(cell) : cell;
}
