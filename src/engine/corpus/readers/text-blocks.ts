import type { Source } from './reader';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
/** Small enough to die young, in the garbage collector's cheapest space. */
const BLOCK_BYTES = 1 << 15;
const CARRIAGE_RETURN = 0x0d;

/** UTF-8 as text in which every line ends in "\n". */
export function textOf(bytes: Uint8Array): string {
  const text = decoder.decode(bytes);
  return text.includes('\r') ? text.replace(/\r\r?\n|\r/g, '\n') : text;
}

/** The file's text a block at a time, since one string could not hold the largest. */
export function* textBlocks(source: Source): Generator<string> {
  const { bytes } = source;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = Math.min(start + BLOCK_BYTES, bytes.length);
    // Neither a character nor a line's ending is cut in two.
    for (let extra = 0; extra < 4; extra++)
      if (bytes[end] >> 6 === 2 || bytes[end - 1] === CARRIAGE_RETURN) end++;
    while (bytes[end] >> 6 === 2 && end - start < BLOCK_BYTES + 8) end++;
    yield textOf(bytes.subarray(start, end));
    source.report(end / bytes.length);
  }
}

const HEAD_BYTES = 1 << 16;

/** Enough of a file's start to tell its format and layout. */
export function headOf(bytes: Uint8Array): string {
  return textOf(bytes.subarray(0, HEAD_BYTES));
}
