import { refuseInput } from '../problems';
import type { FileFacts } from '../table';
import { isOwnOutput, LONGEST_RECORD, NOTE_LINE, parseJson, PREAMBLE } from './json-value';
import type { Read, Source } from './reader';
import { isFields, RecordWriter } from './records';
import { textBlocks } from './text-blocks';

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
  let lineNumber = 0;
  const addLine = (written: string): void => {
    lineNumber++;
    // Trimming also drops the byte order marks of files that were joined.
    const line = written.trim();
    if (line === '' || (line[0] !== '{' && NOTE_LINE.test(line))) return;
    const record = parseJson(line.endsWith(',') ? line.slice(0, -1) : line, source.name);
    facts.isOwnOutput ??= isOwnOutput(line, record);
    if (isFields(record)) records.add(record, lineNumber);
    else table.addBrokenRow(lineNumber, line);
  };
  let unfinished = '';
  for (const block of textBlocks(source)) {
    const lines = block.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    if (unfinished.length > LONGEST_RECORD)
      refuseInput({ kind: 'field-too-long', file: source.name, row: lineNumber + 1 });
    for (const line of lines) addLine(line);
  }
  addLine(unfinished);
  return facts;
};
