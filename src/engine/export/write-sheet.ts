import type { Sheet, SheetFormat } from './sheet';

export async function writeSheet(sheet: Sheet, format: SheetFormat): Promise<Blob> {
  return format === 'csv'
    ? (await import('./csv')).writeCsv(sheet)
    : (await import('./xlsx')).writeXlsx(sheet);
}
