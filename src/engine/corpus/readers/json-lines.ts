import { refuseInput } from '../problems';
import type { FileFacts } from '../table';
import { FlatLines } from './flat-lines';
import { isOwnOutput, LONGEST_RECORD, NOTE_LINE, parseJson, PREAMBLE } from './json-value';
import type { Read, Source } from './reader';
import { isFields, RecordWriter } from './records';
import { textOf } from './text-blocks';

const NEWLINE = 0x0a;
const REPORT_EVERY = 1024;

/** The first line is a whole record, or it is damaged and the next two are. */
export function isJsonLines(head: string, { name }: Source): boolean {
  const lines = head.replace(PREAMBLE, '').split(/\n\s*/, 3).filter(Boolean);
  const isRecord = (line: string = ''): boolean => line.startsWith('{') && isFields(parseJson(line, name));
  if (lines.length < 2) return false;
  return (
    isRecord(lines[0].replace(/,\s*$/, '')) ||
    (!lines[0].includes('[{') && isRecord(lines[1]) && isRecord(lines[2]))
  );
}

export const readJsonLines: Read = (source, table) => {
  const facts: FileFacts = { format: 'jsonl' };
  const records = new RecordWriter(table);
  let flatLines: FlatLines | null | undefined;
  let lineNumber = 0;
  const addLine = (written: string): void => {
    lineNumber++;
    // Trimming also drops the byte order marks of files that were joined.
    const line = written.trim();
    if (line === '' || (line[0] !== '{' && NOTE_LINE.test(line))) return;
    const record = parseJson(line.endsWith(',') ? line.slice(0, -1) : line, source.name);
    facts.isOwnOutput ??= isOwnOutput(line, record, source.bytes);
    if (!isFields(record)) return table.addBrokenRow(lineNumber, line);
    records.add(record, lineNumber);
    if (flatLines === undefined)
      flatLines = Object.values(record).some(isFields)
        ? null
        : new FlatLines(source, table, Object.keys(record));
  };

  const { bytes } = source;
  for (let start = 0; start < bytes.length;) {
    if (lineNumber % REPORT_EVERY === 0) source.report(start / bytes.length);
    const next = flatLines?.add(start, lineNumber + 1) ?? -1;
    if (next > 0) {
      lineNumber++;
      start = next;
      continue;
    }
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    if (end - start > LONGEST_RECORD)
      refuseInput({ kind: 'field-too-long', file: source.name, row: lineNumber + 1 });
    // Old Macs end their lines with a return alone.
    for (const line of textOf(bytes.subarray(start, end)).replace(/\n$/, '').split('\n')) addLine(line);
    start = end;
  }
  return facts;
};
