export type Cell = string | number | undefined;

export function written(cell: Cell): string {
  if (typeof cell !== 'number') return cell ?? '';
  if (!Number.isFinite(cell)) return '';
  return cell.toLocaleString(
    'en',
    Math.abs(cell) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/** Prints a heading, and returns a function that prints each row as soon as it is measured. */
export function startTable(title: string, header: string[]): (row: Cell[]) => void {
  const print = (row: Cell[]): void => console.log(`| ${row.map(written).join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  print(header);
  print(header.map(() => '---'));
  return print;
}

/** "read 0.12, text 0.3". */
export function stageList(seconds: Record<string, number>): string {
  return Object.entries(seconds)
    .map(([stage, taken]) => `${stage} ${taken.toFixed(2)}`)
    .join(', ');
}
