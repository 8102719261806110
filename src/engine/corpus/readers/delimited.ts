import Papa from 'papaparse';
import { MOST_FIELD_BYTES } from '../limits';
import { refuseInput } from '../problems';
import { Grid } from './grid';
import type { Read } from './reader';
import { declaredSeparator, guessEscape, guessSeparator, spacedCells } from './separator';
import { headOf, textBlocks } from './text-blocks';

/** Stands in for a quotation mark that opens no field. Unicode sets it aside for such inner uses. */
const PLAIN_QUOTE = '\ufdd0';
/** A row may hold several fields of the greatest length. */
const LONGEST_ROW = 4 * MOST_FIELD_BYTES;
const MOST_STRAYS_IN_ROW = 20;

type Dialect = Pick<Papa.ParseConfig, 'delimiter' | 'escapeChar'>;

/** Splits text into rows as it arrives, and keeps a stray quotation mark from swallowing the rows after it. */
class RowSplitter {
  rowNumber: number = 0;
  /** The text from the start of the first row that is not yet complete. */
  rest: string = '';
  private readonly dialect: Dialect;
  private readonly emit: (cells: string[], rowNumber: number) => void;
  /** Of the latest sound row. */
  private width = 0;
  private strays = 0;

  constructor(dialect: Dialect, emit: (cells: string[], rowNumber: number) => void) {
    this.dialect = dialect;
    this.emit = emit;
  }

  split(isLast: boolean): void {
    while (this.splitUpToStray(isLast));
  }

  /** Returns whether it stopped at a stray mark, which it has then made plain. */
  private splitUpToStray(isLast: boolean): boolean {
    const text = this.rest;
    const hasPlainQuotes = text.includes(PLAIN_QUOTE);
    let start = 0;
    let stray = -1;
    const parser: Papa.Parser = new Papa.Parser({
      ...this.dialect,
      newline: '\n',
      step: ({ data, errors, meta }: Papa.ParseStepResult<string[][]>) => {
        const [cells] = data;
        if (errors.length > 0 && this.strays < MOST_STRAYS_IN_ROW && !this.isSound(cells, errors)) {
          stray = errors[0].index! - 1;
          return parser.abort();
        }
        if (cells.length > 1) this.width = cells.length;
        this.strays = 0;
        this.emit(
          hasPlainQuotes ? cells.map((cell) => cell.replaceAll(PLAIN_QUOTE, '"')) : cells,
          ++this.rowNumber,
        );
        start = meta.cursor;
      },
    });
    const wholeLines = isLast ? text : text.slice(0, text.lastIndexOf('\n') + 1);
    const { errors }: Papa.ParseResult<unknown> = parser.parse(wholeLines, 0, !isLast);
    // An unfinished row that is faulty already would otherwise wait, and grow, to the end of the file.
    if (stray < 0 && errors.length > 0 && this.strays < MOST_STRAYS_IN_ROW) stray = errors[0].index! - 1;
    if (stray < 0) {
      this.rest = text.slice(start);
      return false;
    }
    this.strays++;
    this.rest = text.slice(start, stray) + PLAIN_QUOTE + text.slice(stray + 1);
    return true;
  }

  /** As in "He said "no", twice": inner marks were not doubled, but the field ended where it should. */
  private isSound(cells: string[], errors: Papa.ParseError[]): boolean {
    const isClosed = errors.every(({ code }) => code !== 'MissingQuotes');
    return isClosed && cells.length === this.width && cells.every((cell) => !cell.includes('\n'));
  }
}

export const readDelimited: Read = (source, table, choices) => {
  const head = headOf(source.bytes);
  const declared = declaredSeparator(head);
  const separator = choices.separator ?? declared ?? guessSeparator(head);
  const grid = new Grid(table, choices.headerRow, separator);
  const splitter = new RowSplitter(
    { delimiter: separator, escapeChar: guessEscape(head) },
    (cells, rowNumber) => {
      if (declared && rowNumber === 1) return;
      grid.add(separator === ' ' ? spacedCells(cells) : cells, rowNumber);
    },
  );
  let unfinished = 0;
  for (const block of textBlocks(source)) {
    splitter.rest += block;
    // A long row is tried again only when it has doubled, so the work stays linear.
    if (splitter.rest.length < 2 * unfinished) continue;
    splitter.split(false);
    unfinished = splitter.rest.length;
    if (unfinished > LONGEST_ROW)
      refuseInput({ kind: 'field-too-long', file: source.name, row: splitter.rowNumber + 1 });
  }
  splitter.split(true);
  return { format: 'csv', separator, headerRow: grid.finish() };
};
