import { isEdgeName, isKnownName, LONGEST_PLAIN_NAME } from '../columns/names';
import { isNumber } from '../dates/numeric-date';
import { parseDate } from '../dates/parse-date';

/** How many rows the header is looked for in. */
export const HEAD_ROWS = 60;
/** After this many rows of data, no header is expected any more. */
const SURE_DATA_ROWS = 3;

export function filledCells(cells: string[]): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

export function isComment(cells: string[]): boolean {
  // "# of replies" names a column.
  return /^[#%] (?!of )/.test(cells[0]);
}

function isValue(cell: string): boolean {
  return isNumber(cell) || parseDate(cell) !== undefined;
}

export function countKnownNames(cells: string[]): number {
  return cells.filter((cell) => isKnownName(cell) || isEdgeName(cell)).length;
}

/**
 * Which of a table's first rows names its columns, or -1. Above it may stand a title, a note, or pairs such as
 * "Exported, 2024-01-31".
 */
export function findHeader(rows: string[][]): number {
  const filled = rows.map(filledCells);
  const usualWidth = filled.map(({ length }) => length).sort((one, other) => one - other)[rows.length >> 1];
  let header = -1;
  let bestScore = 0;
  for (let at = 0, dataRows = 0; at < rows.length && dataRows < SURE_DATA_ROWS; at++) {
    const cells = filled[at];
    if (cells.length < Math.min(2, usualWidth) || isComment(cells)) continue;
    const known = countKnownNames(cells);
    const values = cells.filter(isValue).length;
    if (values > 0 && !(known > 1 && known >= values)) {
      if (cells.length >= usualWidth && cells.length > 2) dataRows++;
      else if (header >= 0) dataRows += 0.25;
      continue;
    }
    if (known === 0 && (dataRows > 0 || header >= 0 || 2 * cells.length <= usualWidth)) continue;
    // A later row has to be the clearly better header: data may hold words such as "question" too.
    const score = known + (cells.length >= usualWidth ? 1 : 0.5);
    if (
      header < 0 ||
      (score > bestScore && dataRows < 1 && (known > 1 || filled[header].length < cells.length))
    )
      [header, bestScore] = [at, score];
  }
  return header >= 0 && countKnownNames(filled[header]) === 0 && isData(rows, header) ? -1 : header;
}

/** Whether a row of unfamiliar words is like the rows round it, as in a list of edges between named nodes. */
function isData(rows: string[][], at: number): boolean {
  const own = filledCells(rows[at]);
  const others = rows.filter((row) => row.join() !== rows[at].join()).map(filledCells);
  if (others.some((cells) => cells.some(isValue))) {
    return (
      at > 0 && filledCells(rows[at - 1]).length >= own.length && filledCells(rows[at - 1]).some(isValue)
    );
  }
  return (
    own.length === 2 && others.every((cells) => cells.every((cell) => cell.length <= LONGEST_PLAIN_NAME))
  );
}
