import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import writeXlsxFile from 'write-excel-file/node';

export interface Row {
  id: string;
  date: string;
  text: string;
  tags: string;
}

const FIELDS = ['id', 'date', 'text', 'tags'] as const;

function jsonLines(rows: Row[]): string {
  return rows.map((row) => JSON.stringify(row)).join('\n');
}

function dayFirst(row: Row): Row {
  return { ...row, date: row.date.slice(0, 10).split('-').toReversed().join('/') };
}

function feedItem({ id, date, text }: Row): string {
  const html = `<p>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</p>`;
  const published = new Date(Date.parse(date)).toUTCString();
  return `<item><guid>${id}</guid><pubDate>${published}</pubDate><description><![CDATA[${html}]]></description></item>`;
}

function workbook(rows: Row[]): Promise<Uint8Array> {
  const cells = rows.map(({ id, date, text, tags }) => [
    id,
    { value: new Date(Date.parse(date)), format: 'yyyy-mm-dd' },
    text,
    tags,
  ]);
  return writeXlsxFile([[...FIELDS], ...cells]).toBuffer();
}

function parquet(rows: Row[]): Uint8Array {
  const columnData = FIELDS.map((name) => ({
    name,
    data: rows.map((row) => row[name]),
    type: 'STRING' as const,
  }));
  return new Uint8Array(parquetWriteBuffer({ columnData }));
}

/** A zip without the 64-bit extension holds 65,535 files, so the texts go in zips within a zip. */
function zipOfTexts(rows: Row[]): Uint8Array {
  const perZip = 50_000;
  const inner = Array.from({ length: Math.ceil(rows.length / perZip) }, (_, part) => {
    const some = rows.slice(part * perZip, (part + 1) * perZip);
    const files = some.map(({ id, date, text }) => [`${date.slice(0, 10)} ${id}.txt`, strToU8(text)]);
    return [`part${part}.zip`, zipSync(Object.fromEntries(files), { level: 1 })];
  });
  return zipSync(Object.fromEntries(inner), { level: 0 });
}

/** The same rows in each format that Hibana reads. */
export const WRITERS: Record<string, (rows: Row[]) => string | Uint8Array | Promise<Uint8Array>> = {
  CSV: (rows) => Papa.unparse(rows),
  'TSV in UTF-16, day first': (rows) =>
    iconv.encode(Papa.unparse(rows.map(dayFirst), { delimiter: '\t' }), 'utf-16'),
  JSON: (rows) => JSON.stringify({ documents: rows }),
  'JSON Lines': jsonLines,
  'JSON Lines, gzipped': (rows) => gzipSync(jsonLines(rows)),
  XLSX: workbook,
  Parquet: parquet,
  'RSS with HTML': (rows) => `<rss><channel>${rows.map(feedItem).join('\n')}</channel></rss>`,
  'Zip of text files': zipOfTexts,
};
