import { GrowingArray } from '../runtime/growing-array';

const CORE = 0;
const SPACE = 1;
const EDGE = 2;
const SENTENCE_END = 3;
const FULL_STOP = 0x2e;
const LONGEST_TITLE = 3;
const SLOT = 4;

function byteClasses(trimming: boolean): Uint8Array {
  const classes = new Uint8Array(256);
  const mark = (characters: string, kind: number): void => {
    for (const character of characters) classes[character.charCodeAt(0)] = kind;
  };
  mark(' \t\n\v\f\r', SPACE);
  if (trimming) {
    mark('"$%\'()*,-/;<=>[\\]^`{|}~', EDGE);
    mark('.!?:', SENTENCE_END);
  }
  return classes;
}

/**
 * Cuts UTF-8 at spaces into "forms", less the punctuation at their edges, and numbers the distinct ones.
 * Everything slow (decoding, patterns, stemming) is then done once for a form, however often it occurs.
 */
export class FormScanner {
  /** The latest text's forms: twice the form's number, plus 1 if it opens a sentence. */
  readonly forms: GrowingArray<Uint32Array> = new GrowingArray(Uint32Array);
  /** The byte at which each of `forms` starts. */
  readonly starts: GrowingArray<Uint32Array> = new GrowingArray(Uint32Array);
  /** The start and end of each form that the latest text was the first to hold, in order of number. */
  readonly fresh: GrowingArray<Uint32Array> = new GrowingArray(Uint32Array);
  private readonly classes: Uint8Array;
  /** Open addressing. A slot holds a form's number plus 1 and two hashes, whose 64 bits stand for the form. */
  private slots = new Int32Array(SLOT << 12);
  private count = 0;

  constructor(trimming: boolean) {
    this.classes = byteClasses(trimming);
  }

  scan(bytes: Uint8Array, from: number, to: number): void {
    const { classes } = this;
    this.forms.length = this.starts.length = this.fresh.length = 0;
    this.forms.reserve(((to - from) >>> 1) + 1);
    this.starts.reserve(((to - from) >>> 1) + 1);
    const forms = this.forms.values;
    const starts = this.starts.values;
    let length = 0;
    let opens = 1;
    for (let at = from; at < to;) {
      const kind = classes[bytes[at]];
      if (kind !== CORE) {
        if (kind === SENTENCE_END) opens = 1;
        at++;
        continue;
      }
      const start = at;
      let first = 0x11c9dc5;
      let second = 0;
      for (let inside = at; at < to; at++) {
        const byte = bytes[at];
        if (classes[byte] !== CORE && at >= inside) {
          inside = at;
          while (inside < to && classes[bytes[inside]] >= EDGE) inside++;
          if (inside === to || classes[bytes[inside]] === SPACE) break;
        }
        first = Math.imul(first ^ byte, 0x1000193);
        second = Math.imul(((second << 5) | (second >>> 27)) ^ byte, 0x9e3779b1);
      }
      starts[length] = start;
      forms[length++] = (this.numberOf(first, second, start, at) << 1) | opens;
      opens = 0;
      // "Mrs." and "U.S." end no sentence.
      if (at < to && bytes[at] === FULL_STOP && at - start <= LONGEST_TITLE && bytes[start] < 0x5b) at++;
    }
    this.forms.length = this.starts.length = length;
  }

  private numberOf(first: number, second: number, start: number, end: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = Math.imul(second >>> 8, SLOT) & mask;
    for (; slots[slot] !== 0; slot = (slot + SLOT) & mask) {
      if (slots[slot + 1] === first && slots[slot + 2] === second) return slots[slot] - 1;
    }
    slots[slot] = ++this.count;
    slots[slot + 1] = first;
    slots[slot + 2] = second;
    this.fresh.push(start);
    this.fresh.push(end);
    if (2 * SLOT * this.count > slots.length) this.grow();
    return this.count - 1;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from] === 0) continue;
      let slot = Math.imul(old[from + 2] >>> 8, SLOT) & mask;
      while (slots[slot] !== 0) slot = (slot + SLOT) & mask;
      for (let part = 0; part < SLOT; part++) slots[slot + part] = old[from + part];
    }
    this.slots = slots;
  }
}
