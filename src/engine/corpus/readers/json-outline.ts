import { MOST_DEPTH } from '../limits';
import { refuseInput } from '../problems';
import type { Source } from './reader';

/** Where a JSON value lies among a file's bytes. */
export interface Span {
  start: number;
  end: number;
}

const [QUOTE, BACKSLASH, COMMA, COLON, SEMICOLON, SPACE] = Array.from('"\\,:; ', (sign) =>
  sign.charCodeAt(0),
);
export const OPEN_LIST = 0x5b;
export const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
/** Brackets differ from braces in this bit alone. */
const AS_BRACE = 0x20;

function isGap(byte: number): boolean {
  return byte <= SPACE || byte === COMMA || byte === COLON || byte === SEMICOLON;
}

function endOfValue({ bytes, name }: Source, start: number, end: number): number {
  let open = 0;
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < end && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
      if (open === 0 && at < end) return at + 1;
    } else if ((byte | AS_BRACE) === OPEN_OBJECT) {
      if (++open > MOST_DEPTH) refuseInput({ kind: 'nested-too-deep', file: name });
    } else if ((byte | AS_BRACE) === CLOSE_OBJECT) {
      if (--open === 0) return at + 1;
      if (open < 0) break;
    } else if (open === 0 && (at + 1 === end || isGap(bytes[at + 1]))) return at + 1;
  }
  return refuseInput({ kind: 'damaged-file', file: name, format: 'JSON' });
}

/**
 * The values, and keys, that lie side by side in a span. This is how a list too large for one string is
 * handed to `JSON.parse` a record at a time.
 */
export function* valuesIn(source: Source, { start, end }: Span): Generator<Span> {
  for (let at = start; at < end;) {
    if (isGap(source.bytes[at])) at++;
    else yield { start: at, end: (at = endOfValue(source, at, end)) };
  }
}

/** What a list or an object holds. */
export function childrenOf(source: Source, { start, end }: Span): Generator<Span> {
  return valuesIn(source, { start: start + 1, end: end - 1 });
}
