import Papa from 'papaparse';
import { FORMULA_START } from './own-columns';
import { asNumberIfExact, type Cell, type Sheet } from './sheet';

const ROWS_AT_ONCE = 5000;
// Without it, Excel reads UTF-8 in the machine's own code page.
const BYTE_ORDER_MARK = '\ufeff';

function lines(rows: Cell[][]): Blob {
  return new Blob([
    Papa.unparse(rows, {
      escapeFormulae: FORMULA_START,
      quotes: (cell) => typeof cell === 'string' && /[;\t]/.test(cell),
    }),
    '\r\n',
  ]);
}

export function writeCsv({ header, size, rowAt }: Sheet): Blob {
  const parts = [lines([header])];
  for (let from = 0; from < size; from += ROWS_AT_ONCE) {
    const length = Math.min(ROWS_AT_ONCE, size - from);
    parts.push(lines(Array.from({ length }, (_, row) => rowAt(from + row).map(asNumberIfExact))));
  }
  return new Blob([BYTE_ORDER_MARK, ...parts], { type: 'text/csv;charset=utf-8' });
}
