import { GrowingArray } from '../runtime/growing-array';
import { sharedCopy } from '../runtime/shared-array';
import type { TableChoices } from './choices';
import type { SourceColumn } from './corpus';
import { MOST_BYTES, MOST_CELLS, MOST_COLUMNS, MOST_FIELD_BYTES, MOST_ROWS } from './limits';
import { refuseInput, type FileProblem } from './problems';
import { StringColumnBuilder, type StringColumn } from './string-column';

export type Format = 'csv' | 'json' | 'jsonl' | 'xlsx' | 'parquet' | 'feed' | 'text';

/** What a reader found out about a file, with the choices that were in force for it. */
export interface FileFacts extends TableChoices {
  format: Format;
  sheets?: string[];
  /** A workbook whose serial days count from 1904. */
  countsFrom1904?: boolean;
  /** Written by `hibana read`, so its texts are plain already. */
  isOwnOutput?: boolean;
}

export interface TableFile extends FileFacts {
  name: string;
  /** The table row at which this file begins. */
  start: number;
}

/** Every row of the user's files, as text without outer spaces. A list is held as its JSON. */
export interface Table {
  size: number;
  columns: SourceColumn[];
  /** Where each row stands in its file, from 1: its row in a spreadsheet, its line or its place in a list. */
  rowNumbers: Uint32Array;
  /** Rows that could not be split into cells, with the start of what they held. Their cells are empty. */
  brokenRows: Map<number, string>;
  files: TableFile[];
  skippedFiles: FileProblem[];
}

const EXCERPT_LENGTH = 80;

/** The start of a text, for showing. */
export function clipped(text: string, length: number = EXCERPT_LENGTH): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

/** The files in which a column has any value, as indices into `files`. */
export function filesWithValues({ size, files }: Table, { offsets }: StringColumn): number[] {
  return files.flatMap(({ start }, at) => (offsets[start] < offsets[files[at + 1]?.start ?? size] ? at : []));
}

export class TableBuilder {
  size: number = 0;
  private file = '';
  private bytes = 0;
  private readonly names: string[] = [];
  private readonly columns: StringColumnBuilder[] = [];
  private readonly columnsByName = new Map<string, number[]>();
  private readonly rowNumbers = new GrowingArray(Uint32Array);
  private readonly brokenRows = new Map<number, string>();

  startFile(name: string): void {
    this.file = name;
  }

  /** Finds or adds a column. Files share columns of one name; `repeat` tells namesakes in one file apart. */
  column(name: string, repeat: number = 0): number {
    const key = name.toLowerCase();
    const namesakes = this.columnsByName.get(key) ?? [];
    this.columnsByName.set(key, namesakes);
    while (namesakes.length <= repeat) {
      if (this.names.length === MOST_COLUMNS) refuseInput({ kind: 'too-many-cells' });
      namesakes.push(this.names.push(name) - 1);
      this.columns.push(new StringColumnBuilder());
    }
    return namesakes[repeat];
  }

  startRow(rowNumber: number): void {
    if (++this.size > MOST_ROWS) refuseInput({ kind: 'too-many-rows' });
    if (this.size * this.columns.length > MOST_CELLS) refuseInput({ kind: 'too-many-cells' });
    this.rowNumbers.push(rowNumber);
  }

  /** Fills a cell of the latest row. */
  set(column: number, text: string): void {
    if (text !== '') this.count(this.vacant(column).push(text.trim()));
  }

  /** The same for UTF-8 that has no outer spaces. */
  setBytes(column: number, bytes: Uint8Array, start: number, end: number): void {
    if (start < end) this.count(this.vacant(column).pushBytes(bytes, start, end));
  }

  /** A cell that is filled twice spills into a namesake column. */
  private vacant(column: number): StringColumnBuilder {
    for (let repeat = 0; this.columns[column].length === this.size; repeat++)
      column = this.column(this.names[column], repeat);
    this.columns[column].pad(this.size - 1);
    return this.columns[column];
  }

  private count(bytes: number): void {
    // Workbooks and Parquet store a repeated text once, so only here does their full size show.
    if ((this.bytes += bytes) > MOST_BYTES) refuseInput({ kind: 'too-many-bytes' });
    if (bytes > MOST_FIELD_BYTES)
      refuseInput({ kind: 'field-too-long', file: this.file, row: this.rowNumbers.values[this.size - 1] });
  }

  addBrokenRow(rowNumber: number, text: string): void {
    this.startRow(rowNumber);
    this.brokenRows.set(this.size - 1, clipped(text));
  }

  build(files: TableFile[], skippedFiles: FileProblem[]): Table {
    const { size, brokenRows } = this;
    if (size * this.columns.length > MOST_CELLS) refuseInput({ kind: 'too-many-cells' });
    // Each builder is let go as soon as it is copied.
    const columns = this.names.map((name) => {
      const values = this.columns.shift()!;
      values.pad(size);
      return { name, values: values.build() };
    });
    const rowNumbers = sharedCopy(Uint32Array, this.rowNumbers.view());
    return { size, columns, rowNumbers, brokenRows, files, skippedFiles };
  }
}
