import type { TableBuilder } from '../table';
import { parseJson } from './json-value';
import type { Source } from './reader';
import { cellText } from './records';
import { textOf } from './text-blocks';

const [QUOTE, BACKSLASH, COMMA, COLON, SPACE, NEWLINE, RETURN] = Array.from('"\\,: \n\r', (sign) =>
  sign.charCodeAt(0),
);
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = Array.from('{}[]', (sign) => sign.charCodeAt(0));
/** Bytes that stand for themselves in a string. */
const IS_PLAIN = new Uint8Array(256)
  .fill(1, SPACE)
  .fill(0, QUOTE, QUOTE + 1)
  .fill(0, BACKSLASH, BACKSLASH + 1);
/** With more values than this to parse one by one, parsing the whole line is quicker. */
const MOST_PARSED = 4;
const LONGEST_VALUE = 1 << 20;
const NONE = -1;
const EACH_BYTE = 0x01010101;
const HIGH_BITS = 0x80808080;

interface Field {
  /** The key, in its quotes, as the file spells it. */
  key: Uint8Array;
  column: number;
  /** The value on the current line: its text if it had to be parsed, else where its bytes lie. */
  text: string | undefined;
  start: number;
  end: number;
}

/**
 * Most lines of JSON Lines have the first one's keys, and plain strings for values. Copying those straight
 * into the table spares decoding, parsing and encoding them, which is most of the time that reading takes.
 */
export class FlatLines {
  private readonly source: Source;
  private readonly table: TableBuilder;
  private readonly fields: Field[];
  private readonly view: DataView;

  constructor(source: Source, table: TableBuilder, keys: string[]) {
    this.source = source;
    this.table = table;
    this.view = new DataView(source.bytes.buffer, source.bytes.byteOffset, source.bytes.length);
    this.fields = keys.map((name) => {
      const key = new TextEncoder().encode(JSON.stringify(name));
      return { key, column: table.column(name.trim()), text: undefined, start: 0, end: 0 };
    });
  }

  /** Adds the line that begins at `start` and returns where the next begins; or adds nothing and returns -1. */
  add(start: number, lineNumber: number): number {
    const { table, source } = this;
    const next = this.scan(start);
    if (next === NONE) return NONE;
    table.startRow(lineNumber);
    for (const { column, text, start: from, end } of this.fields) {
      if (text === undefined) table.setBytes(column, source.bytes, from, end);
      else table.set(column, text);
    }
    return next;
  }

  private scan(start: number): number {
    const { bytes, name } = this.source;
    let at = start;
    let parsed = 0;
    for (const field of this.fields) {
      if (bytes[at] !== (at === start ? OPEN_OBJECT : COMMA)) return NONE;
      if (bytes[++at] === SPACE) at++;
      const { key } = field;
      for (let letter = 0; letter < key.length; letter++) if (bytes[at++] !== key[letter]) return NONE;
      if (bytes[at] !== COLON) return NONE;
      if (bytes[++at] === SPACE) at++;

      const end = bytes[at] === QUOTE ? endOfPlain(bytes, this.view, at + 1) : NONE;
      if (end !== NONE && bytes[end] === QUOTE && isTrimmed(bytes, at + 1, end)) {
        field.text = undefined;
        field.start = at + 1;
        field.end = end;
        at = end + 1;
        continue;
      }
      const valueEnd = ++parsed > MOST_PARSED ? NONE : endOfFlatValue(bytes, at);
      const value = valueEnd === NONE ? undefined : parseJson(textOf(bytes.subarray(at, valueEnd)), name);
      if (value === undefined) return NONE;
      field.text = cellText(value);
      at = valueEnd;
    }
    if (bytes[at] !== CLOSE_OBJECT) return NONE;
    if (bytes[++at] === RETURN) at++;
    return bytes[at] === NEWLINE ? at + 1 : NONE;
  }
}

function isSpaceAt(bytes: Uint8Array, at: number): boolean {
  if (bytes[at] < 0x80) return bytes[at] === SPACE;
  const pair = ((bytes[at] & 0x1f) << 6) | (bytes[at + 1] & 0x3f);
  return /\s/.test(String.fromCharCode(bytes[at] < 0xe0 ? pair : (pair << 6) | (bytes[at + 2] & 0x3f)));
}

function isTrimmed(bytes: Uint8Array, start: number, end: number): boolean {
  let last = end - 1;
  while (bytes[last] >> 6 === 2) last--;
  return !isSpaceAt(bytes, start) && !isSpaceAt(bytes, last);
}

/** Four bytes are passed at a time, until one of them may not be plain. */
function endOfPlain(bytes: Uint8Array, view: DataView, start: number): number {
  let at = start;
  for (const last = bytes.length - 4; at <= last; at += 4) {
    const word = view.getInt32(at, true);
    // Each subtraction borrows from the high bit of a byte that is a control, a quote or a backslash.
    const unusual =
      (word - 0x20202020) | ((word ^ 0x22222222) - EACH_BYTE) | ((word ^ 0x5c5c5c5c) - EACH_BYTE);
    if ((unusual & ~word & HIGH_BITS) !== 0) break;
  }
  while (at < bytes.length && IS_PLAIN[bytes[at]] === 1) at++;
  return at;
}

/** The end of a string, a number or a list of those, within the line. */
function endOfFlatValue(bytes: Uint8Array, start: number): number {
  const limit = Math.min(start + LONGEST_VALUE, bytes.length);
  let inString = false;
  let inList = false;
  for (let at = start; at < limit && bytes[at] >= SPACE; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === OPEN_OBJECT || (byte === OPEN_LIST && at > start)) break;
    else if (byte === OPEN_LIST || byte === CLOSE_LIST) inList = byte === OPEN_LIST;
    else if (!inList && (byte === COMMA || byte === CLOSE_OBJECT)) return at;
  }
  return NONE;
}
