import type { TableChoices } from '../choices';
import { isKnownName, type Role } from '../columns/names';
import { refuseInput } from '../problems';
import type { FileFacts, TableBuilder } from '../table';
import { Grid } from './grid';
import { childrenOf, OPEN_LIST, OPEN_OBJECT, valuesIn, type Span } from './json-outline';
import { isOwnOutput, LONGEST_RECORD, NOTE_LINE, parseJson, PREAMBLE } from './json-value';
import type { Read, Source } from './reader';
import { cellText, isFields, RecordWriter, type Fields } from './records';
import { headOf, textOf } from './text-blocks';

/** How far down a list of records is looked for, as in {"response": {"docs": […]}}. */
const MOST_WRAPPERS = 5;
const REPORT_EVERY = 1024;

function hasName(names: string[], ...roles: Role[]): boolean {
  // Here "data" is seldom the Italian or Portuguese for a date.
  return names.some((name) => name !== 'data' && isKnownName(name, roles));
}

function endOfPreamble(bytes: Uint8Array): number {
  // Brackets in a comment open nothing.
  const brackets = PREAMBLE.exec(headOf(bytes))![0].replace(/[^[{]/g, '').length;
  let met = 0;
  return bytes.findIndex((byte) => (byte === OPEN_LIST || byte === OPEN_OBJECT) && met++ === brackets);
}

/** Finds the records in JSON of any usual shape. */
class JsonReading {
  private readonly source: Source;
  private readonly table: TableBuilder;
  private readonly records: RecordWriter;
  private readonly grid: Grid;
  private count = 0;

  constructor(source: Source, table: TableBuilder, choices: TableChoices) {
    this.source = source;
    this.table = table;
    this.records = new RecordWriter(table);
    this.grid = new Grid(table, choices.headerRow);
  }

  read(): FileFacts {
    const { bytes } = this.source;
    const start = endOfPreamble(bytes);
    let isOwn: boolean | undefined;
    for (const span of valuesIn(this.source, { start, end: bytes.length })) {
      const isAll = span.start === start && bytes.length - span.end < 8;
      if (this.isList(span)) this.addList(span);
      else if (this.isObject(span)) this.addObject(span, this.source.isAlone && isAll, MOST_WRAPPERS);
      else if (!NOTE_LINE.test(this.text(span))) this.add(span);
      // One document of JSON Lines is plain JSON too.
      isOwn ??= this.count === 1 && isOwnOutput(this.text(span), this.parse(span), bytes);
    }
    this.grid.finish();
    return { format: 'json', isOwnOutput: isOwn };
  }

  private isList({ start }: Span): boolean {
    return this.source.bytes[start] === OPEN_LIST;
  }

  private isObject({ start }: Span): boolean {
    return this.source.bytes[start] === OPEN_OBJECT;
  }

  private text({ start, end }: Span): string {
    const { name, bytes } = this.source;
    if (end - start > LONGEST_RECORD)
      refuseInput({ kind: 'field-too-long', file: name, row: this.count + 1 });
    return textOf(bytes.subarray(start, end));
  }

  private parse(span: Span): unknown {
    return parseJson(this.text(span), this.source.name);
  }

  private add(span: Span, extra?: Fields): void {
    const value = this.parse(span);
    if (++this.count % REPORT_EVERY === 0) this.source.report(span.end / this.source.bytes.length);
    if (isFields(value)) this.records.add(extra ? { ...extra, ...value } : value, this.count);
    else if (Array.isArray(value)) this.grid.add(value.map(cellText), this.count);
    else this.table.addBrokenRow(this.count, this.text(span));
  }

  private addList(list: Span): void {
    for (const item of childrenOf(this.source, list)) this.add(item);
  }

  private entries(object: Span): [name: string, value: Span][] {
    const entries: [string, Span][] = [];
    let name: string | undefined;
    for (const span of childrenOf(this.source, object)) {
      if (name !== undefined) entries.push([name, span]);
      name = name === undefined ? cellText(this.parse(span)) : undefined;
    }
    return entries;
  }

  /** An object is a record, a wrapper round the records, records by key, or columns by name. */
  private addObject(object: Span, isWholeInput: boolean, wrappers: number): void {
    const entries = this.entries(object);
    const size = ({ start, end }: Span): number => end - start;
    const nested = entries.filter(([, value]) => this.isList(value) || this.isObject(value));
    if (nested.length === 0 || wrappers === 0) return this.add(object);
    const [, largest] = nested.reduce((most, entry) => (size(entry[1]) > size(most[1]) ? entry : most));
    const [first] = childrenOf(this.source, largest);
    const holdsRows = this.isList(largest) && (!first || this.isObject(first) || this.isList(first));
    const namesOf = (list: [string, Span][]): string[] => list.map(([name]) => name);
    const isDocument = (names: string[]): boolean =>
      hasName(names, 'date') && hasName(names, 'text', 'title');

    if (nested.length === entries.length && entries.length > 1) {
      if (isDocument(namesOf(entries))) return this.addColumns(entries);
      if (
        nested.every(([, value]) => this.isObject(value)) &&
        hasName(namesOf(this.entries(largest)), 'date')
      ) {
        for (const [key, value] of entries) this.add(value, { key });
        return;
      }
    }
    // An issue with its comments is a document; an export with its own date and description is not.
    const holdsDated =
      holdsRows && first && this.isObject(first) && hasName(namesOf(this.entries(first)), 'date');
    const plain = namesOf(entries.filter((entry) => !this.isList(entry[1])));
    if (isDocument(plain) && !(isWholeInput && holdsDated && 2 * size(largest) > size(object)))
      return this.add(object);
    if (this.isObject(largest))
      return 2 * size(largest) > size(object)
        ? this.addObject(largest, isWholeInput, wrappers - 1)
        : this.add(object);
    if (!holdsRows) return this.add(object);
    // pandas' "split" layout and many APIs name the columns once.
    const header = entries.find(
      ([name, value]) => /^(columns|headers?|fields)$/.test(name) && value !== largest,
    );
    const names = header && this.parse(header[1]);
    if (Array.isArray(names) && first && this.isList(first)) this.grid.add(names.map(cellText), 0);
    this.addList(largest);
  }

  /** pandas' default layout: {"date": {"0": …, "1": …}, "text": {"0": …, "1": …}}. */
  private addColumns(entries: [string, Span][]): void {
    const columns = entries.map(([name, span]) => [name, (this.parse(span) ?? {}) as Fields] as const);
    for (const key of new Set(columns.flatMap(([, cells]) => Object.keys(cells))))
      this.records.add(Object.fromEntries(columns.map(([name, cells]) => [name, cells[key]])), ++this.count);
  }
}

export const readJson: Read = (source, table, choices) => new JsonReading(source, table, choices).read();
