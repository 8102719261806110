import { writeCsv } from '../engine/export/csv';
import { sheetOf } from '../engine/export/sheet';
import { pictureOf, rasterise } from '../charts/picture';
import type { TableData } from './DataTable';
import { derivedName, download } from './download';

interface Saved {
  element: HTMLElement;
  title: string;
  note?: string;
  data(this: void): TableData;
}

export async function saveFigure(
  { element, title, note, data }: Saved,
  format: 'svg' | 'png' | 'csv',
): Promise<void> {
  const name = derivedName(title, `chart.${format}`);
  if (format === 'csv') return download(name, writeCsv(sheetOf(data())));
  const picture = pictureOf([...element.querySelectorAll<SVGSVGElement>('svg.chart')], title, note);
  download(name, format === 'svg' ? picture : await rasterise(picture));
}
