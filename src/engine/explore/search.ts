import type { StringColumn } from '../corpus/string-column';
import { rowOf } from '../numbers/sparse-rows';
import type { SearchBlock } from './index-block.task';
import type { SearchIndex } from './index-texts.task';
import { isWordCode, type Needle, type Query } from './query';

const LONGEST_ENDING = 24;

function matchesAt(bytes: Uint8Array, at: number, pattern: Uint8Array, needle: Needle): boolean {
  for (let next = 0; next < pattern.length; next++) if (bytes[at + next] !== pattern[next]) return false;
  if (needle.beginsWord && at > 0 && isWordCode(bytes[at - 1])) return false;
  let ending = '';
  let end = at + pattern.length;
  if (isWordCode(bytes[end - 1]))
    while (isWordCode(bytes[end]) && ending.length < LONGEST_ENDING)
      ending += String.fromCharCode(bytes[end++]);
  return needle.allows(ending);
}

/** Horspool's search through a whole column. Tells of each row that has the needle. */
function scan({ bytes, offsets }: StringColumn, needle: Needle, found: (row: number) => void): void {
  const pattern = new TextEncoder().encode(needle.start);
  const last = pattern.length - 1;
  const lastByte = pattern[last];
  const skips = new Int32Array(256).fill(pattern.length);
  for (let at = 0; at < last; at++) skips[pattern[at]] = last - at;
  for (let end = last, row = 0, length = bytes.length; end < length;) {
    const byte = bytes[end];
    if (
      byte === lastByte &&
      bytes[end - last] === pattern[0] &&
      matchesAt(bytes, end - last, pattern, needle)
    ) {
      while (offsets[row + 1] <= end) row++;
      found(row);
      end = offsets[row + 1] + last;
    } else end += skips[byte];
  }
}

/** 1 for each document that has the needle. A single word is looked for among the words, not in every text. */
function holdersOf({ texts, words, holders }: SearchBlock, needle: Needle): Uint8Array {
  const holds = new Uint8Array(texts.offsets.length - 1);
  const mark = (row: number): void => void (holds[row] = 1);
  if (/^[a-z0-9]+$/.test(needle.start)) scan(words, needle, (word) => rowOf(holders, word).forEach(mark));
  else scan(texts, needle, mark);
  return holds;
}

/** Clears `chosen` for each document that the query does not match. */
export function narrowByQuery(chosen: Uint8Array, index: SearchIndex, { needles }: Query): void {
  let first = 0;
  for (const block of index) {
    const size = block.texts.offsets.length - 1;
    for (const needle of needles) {
      const holds = holdersOf(block, needle);
      const flip = Number(needle.excluded);
      for (let row = 0; row < size; row++) chosen[first + row] &= holds[row] ^ flip;
    }
    first += size;
  }
}
