import { GrowingArray } from '../runtime/growing-array';
import { sharedArray, sharedCopy } from '../runtime/shared-array';

/** Strings as UTF-8, end to end, so that threads share them and the JavaScript heap stays small. */
export interface StringColumn {
  bytes: Uint8Array;
  offsets: Uint32Array;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const MOST_BYTES_PER_UNIT = 3;
const LARGEST_PAGE = 1 << 22;
/** Below this length, a loop beats the cost of calling the encoder. */
const SHORT = 32;

export class StringColumnBuilder {
  // Pages rather than one doubling array: nothing is copied until `build`.
  private readonly fullPages: Uint8Array[] = [];
  private page = new Uint8Array(0);
  private used = 0;
  private total = 0;
  private readonly ends = new GrowingArray(Uint32Array, 16);

  get length(): number {
    return this.ends.length;
  }

  /** Returns the number of bytes that the text took. */
  push(text: string): number {
    this.reserve(text.length * MOST_BYTES_PER_UNIT);
    const { page, used } = this;
    let written = 0;
    if (text.length < SHORT) {
      for (let code; written < text.length && (code = text.charCodeAt(written)) < 0x80; written++)
        page[used + written] = code;
    }
    if (written < text.length) written = encoder.encodeInto(text, page.subarray(used)).written;
    this.used += written;
    this.ends.push((this.total += written));
    return written;
  }

  /** Adds a string that is UTF-8 already. */
  pushBytes(bytes: Uint8Array, start: number, end: number): number {
    const length = end - start;
    this.reserve(length);
    const { page, used } = this;
    if (length < SHORT) for (let at = 0; at < length; at++) page[used + at] = bytes[start + at];
    else page.set(bytes.subarray(start, end), used);
    this.used += length;
    this.ends.push((this.total += length));
    return length;
  }

  /** Adds rows `from` up to `to` of another column, without decoding them. */
  copy({ bytes, offsets }: StringColumn, from: number, to: number): void {
    const part = bytes.subarray(offsets[from], offsets[to]);
    this.reserve(part.length);
    this.page.set(part, this.used);
    for (let row = from; row < to; row++) this.ends.push(this.total + offsets[row + 1] - offsets[from]);
    this.used += part.length;
    this.total += part.length;
  }

  /** Adds empty strings up to the given length. */
  pad(length: number): void {
    const { ends } = this;
    if (ends.length >= length) return;
    ends.reserve(length - ends.length);
    ends.values.fill(this.total, ends.length, length);
    ends.length = length;
  }

  build(): StringColumn {
    return {
      bytes: sharedCopy(Uint8Array, ...this.fullPages, this.page.subarray(0, this.used)),
      offsets: sharedCopy(Uint32Array, [0], this.ends.view()),
    };
  }

  private reserve(bytes: number): void {
    if (this.used + bytes <= this.page.length) return;
    this.fullPages.push(this.page.subarray(0, this.used));
    this.page = new Uint8Array(Math.max(bytes, Math.min(this.total + 256, LARGEST_PAGE)));
    this.used = 0;
  }
}

export function stringColumn(texts: Iterable<string>): StringColumn {
  const builder = new StringColumnBuilder();
  for (const text of texts) builder.push(text);
  return builder.build();
}

export function emptyStrings(length: number): StringColumn {
  return { bytes: sharedArray(Uint8Array, 0), offsets: sharedArray(Uint32Array, length + 1) };
}

export function isEmptyAt({ offsets }: StringColumn, row: number): boolean {
  return offsets[row] === offsets[row + 1];
}

export function stringAt({ bytes, offsets }: StringColumn, row: number): string {
  // Browsers refuse to decode shared memory, so this decodes a copy.
  return offsets[row] === offsets[row + 1] ? '' : decoder.decode(bytes.slice(offsets[row], offsets[row + 1]));
}

const ROWS_AT_ONCE = 256;
/** Longer strings gain little, and are seldom all ASCII. */
const LONGEST_BLOCK = 128 * ROWS_AT_ONCE;

/** For rows that are read in order. On short strings, such as dates, it is several times as fast as `stringAt`. */
export function stringReader(column: StringColumn): (row: number) => string {
  const { bytes, offsets } = column;
  let [from, to] = [0, 0];
  let asciiBlock: string | undefined;
  return (row) => {
    if (row < from || row >= to) {
      [from, to] = [row, Math.min(row + ROWS_AT_ONCE, offsets.length - 1)];
      const length = offsets[to] - offsets[from];
      const block = length < LONGEST_BLOCK ? decoder.decode(bytes.slice(offsets[from], offsets[to])) : '';
      asciiBlock = block.length === length ? block : undefined;
    }
    return (
      asciiBlock?.slice(offsets[row] - offsets[from], offsets[row + 1] - offsets[from]) ??
      stringAt(column, row)
    );
  };
}

export function forEachString(column: StringColumn, visit: (text: string, row: number) => void): void {
  const read = stringReader(column);
  for (let row = 0, rows = column.offsets.length - 1; row < rows; row++) visit(read(row), row);
}

/** The given rows, in the given order. */
export function selectStrings({ bytes, offsets }: StringColumn, rows: Uint32Array): StringColumn {
  const chosenOffsets = sharedArray(Uint32Array, rows.length + 1);
  for (let at = 0; at < rows.length; at++)
    chosenOffsets[at + 1] = chosenOffsets[at] + offsets[rows[at] + 1] - offsets[rows[at]];
  const chosenBytes = sharedArray(Uint8Array, chosenOffsets[rows.length]);
  for (let from = 0, to = 1; from < rows.length; from = to++) {
    while (to < rows.length && rows[to] === rows[to - 1] + 1) to++;
    chosenBytes.set(bytes.subarray(offsets[rows[from]], offsets[rows[to - 1] + 1]), chosenOffsets[from]);
  }
  return { bytes: chosenBytes, offsets: chosenOffsets };
}

/** `selectStrings` for several columns. One that plays two parts, as the text usually does, stays a single copy. */
export function stringSelector(rows: Uint32Array): (column: StringColumn) => StringColumn {
  const selected = new Map<Uint32Array, StringColumn>();
  return (column) => {
    if (!selected.has(column.offsets)) selected.set(column.offsets, selectStrings(column, rows));
    return selected.get(column.offsets)!;
  };
}

const SAMPLE_SIZE = 120;

/** Some of the strings that are not empty, evenly spread over the column. */
export function sampleStrings(column: StringColumn, size: number = SAMPLE_SIZE): string[] {
  const rows = column.offsets.length - 1;
  const step = Math.max(1, countFilled(column) / size);
  const sample: string[] = [];
  for (let row = 0, filled = 0; row < rows; row++)
    if (!isEmptyAt(column, row) && filled++ >= sample.length * step) sample.push(stringAt(column, row));
  return sample;
}

export function countFilled({ offsets }: StringColumn): number {
  let filled = 0;
  for (let row = 1; row < offsets.length; row++) if (offsets[row] !== offsets[row - 1]) filled++;
  return filled;
}

/** Each row's strings that are not empty, joined. A single column is returned as it is. */
export function joinStrings(columns: StringColumn[], rows: number, glue: string): StringColumn {
  if (columns.length === 0) return emptyStrings(rows);
  if (columns.length === 1) return columns[0];
  const joined = new StringColumnBuilder();
  for (let row = 0; row < rows; row++)
    joined.push(
      columns
        .map((column) => stringAt(column, row))
        .filter(Boolean)
        .join(glue),
    );
  return joined.build();
}
