import Papa from 'papaparse';
import { isKnownName } from '../columns/names';
import { parseDate } from '../dates/parse-date';
import { countKnownNames, filledCells, findHeader, HEAD_ROWS, isComment } from './header';

/** Earlier ones win ties. A space is for lists of edges, and is the last resort. */
const SEPARATORS = ['\t', ',', ';', '|', ', ', '; ', '，', ' '];
const GLANCE_CELLS = 300;
/** Without a header that names a date, it takes this many dated rows to make a table. */
const LEAST_UNNAMED_ROWS = 3;
const DECLARATION = /^"?sep=(.)"?[,;\t]*\n/i;

/** Excel's first line, "sep=;". */
export function declaredSeparator(head: string): string | undefined {
  return DECLARATION.exec(head)?.[1];
}

/** Spaces may line columns up, so a run of them is one separator. A comment stays whole. */
export function spacedCells(cells: string[]): string[] {
  const line = [cells.join(' ')];
  return isComment(line) ? line : filledCells(cells);
}

function firstRows(head: string, delimiter: string): string[][] {
  const { data } = Papa.parse<string[]>(head, {
    delimiter,
    newline: '\n',
    preview: 2 * HEAD_ROWS,
  });
  const rows = data.filter((cells) => filledCells(cells).length > 0).slice(0, HEAD_ROWS);
  return delimiter === ' ' ? rows.map(spacedCells) : rows;
}

/** Its spaces part no columns. Without a clock time, an edge such as "10 11 2012" would pass for one. */
function isTimestamp(cells: string[]): boolean {
  const line = cells.join(' ');
  return line.includes(':') && Boolean(parseDate(line));
}

/** Higher if the rows are of one width, that of a header with familiar names, and dates stand alone in cells. */
function fitness(rows: string[][], separator: string): number {
  if (!rows.some((cells) => cells.length > 1)) return 0;
  const header = findHeader(rows);
  const body = rows.slice(Math.max(header, 0)).filter((cells) => !isComment(cells));
  const width = (header < 0 ? body[body.length >> 1] : body[0])?.length ?? 0;
  if (width < 2) return 0;
  const share = (test: (cells: string[]) => boolean): number => body.filter(test).length / body.length;
  const even = share((cells) => cells.length === width);
  if (separator === ' ') return even > 0.8 && share(isTimestamp) < 0.5 ? 0.2 : 0;
  const named = header < 0 ? 0 : Math.min(countKnownNames(body[0]), 3);
  const dated = share((cells) => cells.some((cell) => parseDate(cell.trim())));
  const misquoted = share((cells) => cells.some((cell) => /^ +"/.test(cell)));
  return even + named / 2 + dated / 2 - misquoted + Math.min(width, 10) / 100;
}

export function guessSeparator(head: string): string {
  const scores = SEPARATORS.map((one) => (head.includes(one) ? fitness(firstRows(head, one), one) : 0));
  return Math.max(...scores) > 0 ? SEPARATORS[scores.indexOf(Math.max(...scores))] : ',';
}

/** Some programs write \" inside a field where the standard has "". */
export function guessEscape(head: string): string {
  return /\\"\p{L}/u.test(head) && !/\p{L}""|""\p{L}/u.test(head) ? '\\' : '"';
}

/** Tells a table from prose that happens to have commas. */
export function looksLikeTable(head: string): boolean {
  // A folder may hold many thousands of texts, and most are told at a glance.
  const cells = head.split(/[,;|\t\n，]/, GLANCE_CELLS).map((cell) => cell.replaceAll('"', '').trim());
  const lines = head.split('\n', LEAST_UNNAMED_ROWS).length;
  const isSign = (cell: string): unknown =>
    isKnownName(cell, ['date']) || (lines === LEAST_UNNAMED_ROWS && parseDate(cell));
  if (!cells.some(isSign)) return false;
  const rows = firstRows(head, declaredSeparator(head) ?? guessSeparator(head));
  const header = findHeader(rows);
  const names = header < 0 ? [] : filledCells(rows[header]);
  const body = rows.slice(header + 1);
  const width = (rows[header] ?? rows[0] ?? []).length;
  const isDated = (cells: string[]): boolean =>
    cells.length === width && cells.some((cell) => parseDate(cell.trim()));
  const areNames =
    names.every((name) => !/[.!。]$/.test(name)) && names.some((name) => isKnownName(name, ['date']));
  if (width < 2) return false;
  if (areNames && countKnownNames(names) > 1)
    return rows.length === 1 || body.some((cells) => cells.length > 1);
  return (
    body.length >= (areNames ? 1 : LEAST_UNNAMED_ROWS) && body.filter(isDated).length > 0.7 * body.length
  );
}
