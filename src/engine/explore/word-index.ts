import { StringColumnBuilder, type StringColumn } from '../corpus/string-column';
import { transposeLists } from '../numbers/lists';
import type { Rows } from '../numbers/sparse-rows';
import { GrowingArray } from '../runtime/growing-array';
import { isWordCode } from './query';

export interface WordIndex {
  /** Every distinct run of ASCII letters and digits, with the byte that first followed it. */
  words: StringColumn;
  /** For each word, the texts that hold it. */
  holders: Rows;
}

const FNV = { start: 0x811c9dc5 | 0, prime: 0x01000193 };

/** Numbers the distinct stretches of `bytes`, without making a string of any. */
class WordNumbers {
  readonly words: StringColumnBuilder = new StringColumnBuilder();
  private readonly bytes: Uint8Array;
  /** Open addressing. Each slot is a hash, the word's number, and where it first starts and ends. */
  private slots = new Int32Array(4 * 1024);

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  of(start: number, end: number, hash: number): number {
    const { bytes, slots } = this;
    let slot = firstSlot(slots, hash);
    for (; slots[slot + 3] !== 0; slot = nextSlot(slots, slot)) {
      const first = slots[slot + 2] >>> 0;
      if (slots[slot] !== hash || (slots[slot + 3] >>> 0) - first !== end - start) continue;
      let at = 0;
      while (start + at < end && bytes[start + at] === bytes[first + at]) at++;
      if (start + at === end) return slots[slot + 1];
    }
    const word = this.words.length;
    slots.set([hash, word, start, end], slot);
    this.words.pushBytes(bytes, start, end + 1);
    if (8 * word > slots.length) this.grow();
    return word;
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    for (let from = 0; from < old.length; from += 4) {
      if (old[from + 3] === 0) continue;
      let slot = firstSlot(slots, old[from]);
      while (slots[slot + 3] !== 0) slot = nextSlot(slots, slot);
      slots.set(old.subarray(from, from + 4), slot);
    }
  }
}

function firstSlot(slots: Int32Array, hash: number): number {
  return ((hash ^ (hash >>> 15)) << 2) & (slots.length - 1);
}

function nextSlot(slots: Int32Array, slot: number): number {
  return (slot + 4) & (slots.length - 1);
}

/** Of folded texts, each of which ends in something other than a letter or a digit. */
export function indexWords({ bytes, offsets }: StringColumn): WordIndex {
  const numbers = new WordNumbers(bytes);
  const held = new GrowingArray(Uint32Array);
  const heldOffsets = new Uint32Array(offsets.length);
  const lastHolders: number[] = [];
  for (let row = 0; row < offsets.length - 1; row++) {
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      const start = at;
      let hash = FNV.start;
      for (; isWordCode(bytes[at]); at++) hash = Math.imul(hash ^ bytes[at], FNV.prime);
      if (at === start) continue;
      const word = numbers.of(start, at, hash);
      if (word < lastHolders.length && lastHolders[word] === row) continue;
      lastHolders[word] = row;
      held.push(word);
    }
    heldOffsets[row + 1] = held.length;
  }
  return {
    words: numbers.words.build(),
    holders: transposeLists({ offsets: heldOffsets, indices: held.view() }, lastHolders.length),
  };
}
