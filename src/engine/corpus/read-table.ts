import Papa from 'papaparse';
import type { TableChoices } from './choices';
import { refuseInput } from './problems';
import { TableBuilder, type Table, type TableFile } from './table';

export interface InputFile {
  name: string;
  blob: Blob;
}

async function textOf({ blob }: InputFile): Promise<string> {
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return blob.text();
  return new Response(blob.stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

function recordsOf(text: string, choices: TableChoices): object[] {
  if (text.startsWith('[')) return JSON.parse(text);
  if (text.startsWith('{')) return text.split('\n').map((line) => JSON.parse(line));
  const header = choices.headerRow !== 0;
  return Papa.parse<object>(text, { header, skipEmptyLines: true, delimiter: choices.separator }).data;
}

/** The first stage of an import: files become one table. */
export async function readTable(files: InputFile[], choices: TableChoices = {}): Promise<Table> {
  const table = new TableBuilder();
  const read: TableFile[] = [];
  for (const file of files) {
    const text = (await textOf(file)).trim();
    if (!text) refuseInput({ kind: 'empty-file', file: file.name });
    table.startFile(file.name);
    read.push({ name: file.name, start: table.size, format: /^[[{]/.test(text) ? 'json' : 'csv' });
    recordsOf(text, choices).forEach((record, at) => {
      table.startRow(at + 1);
      for (const [name, value] of Object.entries(record))
        table.set(table.column(name), typeof value === 'string' ? value : JSON.stringify(value));
    });
  }
  return table.build(read, []);
}
