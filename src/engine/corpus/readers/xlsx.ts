import { strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile, { type Sheet } from 'read-excel-file/universal';
import { DAY } from '../clock';
import { parseDate } from '../dates/parse-date';
import { refuseInput } from '../problems';
import { unzip } from '../unpack/zip';
import { Grid } from './grid';
import { HEAD_ROWS } from './header';
import type { Read, Source } from './reader';
import { cellText } from './records';

const WORKBOOK_PART = /\.(xml|rels)$/;
const ISO_DATE_CELL = /(<(?:\w+:)?c\b[^<>]* t=)"d"/g;
const SYSTEM_1904 = /\bdate1904=["'](1|true)["']/;
/** A time of day alone is stored as a moment of the first day of either date system. */
const FIRST_DAYS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];

/** Whole numbers stay as they are written, so that long ids keep every digit. */
function parseNumber(written: string): string {
  return /^-?\d+$/.test(written) ? written : String(Number(written));
}

async function sheetsOf(source: Source): Promise<{ sheets: Sheet<string>[]; countsFrom1904: boolean }> {
  const parts = unzip(source, (name) => WORKBOOK_PART.test(name));
  if (!Object.keys(parts).some((name) => name.startsWith('xl/workbook')))
    refuseInput({ kind: 'binary-file', file: source.name });
  try {
    for (const name of Object.keys(parts).filter((part) => part.includes('worksheets/'))) {
      // The library would read dates that are stored as ISO text in the machine's zone.
      const xml = strFromU8(parts[name]);
      if (xml.includes(' t="d"')) parts[name] = strToU8(xml.replace(ISO_DATE_CELL, '$1"str"'));
    }
    // Uncompressed, so that the library starts no workers of its own.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }), { parseNumber });
    const workbook = parts['xl/workbook.xml'];
    return { sheets, countsFrom1904: workbook !== undefined && SYSTEM_1904.test(strFromU8(workbook)) };
  } catch {
    return refuseInput({ kind: 'damaged-file', file: source.name, format: 'XLSX' });
  }
}

/** A workbook's dates have no zone, and are exact only to the second. */
function sheetCellText(value: unknown): string {
  if (!(value instanceof Date)) return cellText(value).replace(/\r\n?/g, '\n');
  const time = Math.round(value.getTime() / 1000) * 1000;
  const iso = cellText(new Date(time)).slice(0, -1);
  if (FIRST_DAYS.some((day) => time >= day && time < day + DAY)) return iso.slice(11);
  return time % DAY === 0 ? iso.slice(0, 10) : iso;
}

/** Dated text, rather than a cover or a summary. */
function promise({ data }: Sheet<string>): number {
  const rows = data.slice(0, HEAD_ROWS).map((row) => row.map(sheetCellText));
  const dated = rows.filter((cells) => cells.some((cell) => parseDate(cell)));
  const letters = (some: string[][]): number => some.join().replace(/\P{L}/gu, '').length;
  return ((letters(dated) + letters(rows) / 1000) * data.length) / (rows.length || 1);
}

function chooseSheet(sheets: Sheet<string>[], wanted: string | undefined): Sheet<string> {
  if (wanted === undefined)
    return sheets.reduce((best, sheet) => (promise(sheet) > promise(best) ? sheet : best));
  return (
    sheets.find(({ sheet }) => sheet.toLowerCase() === wanted.toLowerCase()) ??
    sheets[Number(wanted) - 1] ??
    refuseInput({ kind: 'unknown-sheet', sheet: wanted, sheets: sheets.map(({ sheet }) => sheet) })
  );
}

export const readXlsx: Read = async (source, table, choices) => {
  const { sheets, countsFrom1904 } = await sheetsOf(source);
  if (sheets.length === 0) refuseInput({ kind: 'no-rows', file: source.name });
  const { sheet, data } = chooseSheet(sheets, choices.sheet);
  const grid = new Grid(table, choices.headerRow);
  data.forEach((row, at) => grid.add(row.map(sheetCellText), at + 1));
  const filled = sheets.filter((other) => other.data.length > 0).map((other) => other.sheet);
  return { format: 'xlsx', sheet, sheets: filled, countsFrom1904, headerRow: grid.finish() };
};
