import { isExportHeader, withoutFormulaGuard } from '../own-files';
import type { TableBuilder } from '../table';
import { filledCells, findHeader, HEAD_ROWS, isComment } from './header';

/** Writes rows of cells, as a spreadsheet holds them, under the header that it finds among the first. */
export class Grid {
  private readonly table: TableBuilder;
  private readonly separator: string | undefined;
  private headerRow: number | undefined;
  /** The first rows wait here until the header is known. */
  private waiting: [cells: string[], rowNumber: number][] | undefined = [];
  private header: string[] = [];
  private readonly columns: number[] = [];
  private readonly repeats = new Map<string, number>();
  private endsInProse = false;
  private hasFormulaGuards = false;

  /** `separator` is what parted the cells, if they came from text. */
  constructor(table: TableBuilder, headerRow: number | undefined, separator?: string) {
    this.table = table;
    this.headerRow = headerRow;
    this.separator = separator;
  }

  add(cells: string[], rowNumber: number): void {
    if (cells.every((cell) => cell.trim() === '') || rowNumber < (this.headerRow ?? 0)) return;
    if (!this.waiting) this.write(cells, rowNumber);
    else if (this.waiting.push([cells, rowNumber]) === HEAD_ROWS) this.start();
  }

  /** Returns the number of the header's row, or 0. */
  finish(): number {
    if (this.waiting?.length) this.start();
    return this.headerRow ?? 0;
  }

  private start(): void {
    const waiting = this.waiting!;
    this.waiting = undefined;
    const rows = waiting.map(([cells]) => cells);
    const at = this.headerRow === undefined ? findHeader(rows) : this.headerRow > 0 ? 0 : -1;
    this.headerRow = waiting[at]?.[1] ?? 0;
    const body = rows.slice(at + 1);
    if (at >= 0) {
      this.header = rows[at].map((name) => name.trim());
      this.hasFormulaGuards = this.separator !== undefined && isExportHeader(this.header);
      if (this.hasFormulaGuards) this.header = this.header.map(withoutFormulaGuard);
      // R leaves out the name of its first column, which numbers the rows.
      const isShifted = (cells: string[]): boolean =>
        cells.length === this.header.length + 1 && /^\d+$/.test(cells[0]) && cells.at(-1) !== '';
      if (this.separator && body.length > 0 && body.every(isShifted)) this.header.unshift('');
      this.header.forEach((name, column) => name && this.columnAt(column));
      const lengths = this.header.map((_, column) =>
        body.reduce((sum, row) => sum + (row[column] ?? '').replace(/\P{L}+/gu, '').length, 0),
      );
      this.endsInProse = lengths.every((length) => length <= lengths.at(-1)!);
    }
    // A table without a header may still have comments above it.
    const first =
      at >= 0
        ? at + 1
        : Math.max(
            0,
            rows.findIndex((cells) => !isComment(cells)),
          );
    for (const [cells, rowNumber] of waiting.slice(first)) this.write(cells, rowNumber);
  }

  private columnAt(position: number): number {
    if (this.columns[position] === undefined) {
      const name = this.header[position] || `column ${position + 1}`;
      const repeat = this.repeats.get(name.toLowerCase()) ?? 0;
      this.repeats.set(name.toLowerCase(), repeat + 1);
      this.columns[position] = this.table.column(name, repeat);
    }
    return this.columns[position];
  }

  private write(cells: string[], rowNumber: number): void {
    const { header, table, separator } = this;
    const width = header.length;
    if (this.hasFormulaGuards) cells = cells.map(withoutFormulaGuard);
    // Files that were joined, and printed reports, repeat their header.
    if (width > 0 && header.every((name, at) => name === (cells[at] ?? '').trim())) return;
    if (separator && width > 0 && cells.length > width && filledCells(cells.slice(width)).length > 0) {
      // A separator without quotes. Unless it is in the last column, nobody can tell which cell is which.
      if (!this.endsInProse) return table.addBrokenRow(rowNumber, cells.join(separator));
      cells = [...cells.slice(0, width - 1), cells.slice(width - 1).join(separator)];
    }
    table.startRow(rowNumber);
    for (let at = 0; at < cells.length; at++) if (cells[at] !== '') table.set(this.columnAt(at), cells[at]);
  }
}
