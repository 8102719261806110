import stringWidth from 'string-width';
import { printable } from './terminal';

/** Prints aligned columns: numbers to the right, text to the left. */
export function printTable(header: string[], rows: (string | number)[][]): void {
  const lines = [header, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const widths = header.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, stringWidth(line[column])), 0),
  );
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - stringWidth(cell));
    return typeof rows[0]?.[column] === 'number' ? gap + cell : cell + gap;
  };
  process.stdout.write(lines.map((line) => `${line.map(pad).join('  ').trimEnd()}\n`).join(''));
}
