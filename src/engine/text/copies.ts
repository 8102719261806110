import type { StringColumn } from '../corpus/string-column';
import { sharedArray } from '../runtime/shared-array';
import type { Terms } from './terms';

/** With fewer terms in common than this, a number or a "not" can be all that a text has to say. */
const SAME_TERMS = 6;
/** A text cut short is a copy if this many terms agree with another's start. */
const SAME_START = 5;
/** Texts with this many terms in common are copies if a quarter as many names and codes differ. */
const SAME_BUT_NAMES = 14;
/** Texts with this many terms in common are copies if a tenth as many words of any kind differ. */
const NEARLY_SAME = 20;
/** Shorter texts that differ only in names are a form letter if there are this many, and this share of all. */
const LEAST_MAILING = 25;
const LEAST_MAILING_SHARE = 0.001;
/** A retweet this long may have been cut without a mark. */
const TWEET_BYTES = 130;

const DISTINCT = 0;
const TEMPLATE = 1;
const COPY = 2;
const KEYS = 4;
const NAME_OR_CODE = /^[^a-z]|\d/;

type Words = Pick<Terms, 'tokens' | 'counts' | 'spellings'>;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

const ELLIPSIS = /(?:\.\.\.|…)\s*(?:h(?:t(?:tp?\S*)?)?\s*)?$/;
const TAIL_BYTES = 40;

function isCutShort({ bytes, offsets }: StringColumn, row: number): boolean {
  const start = offsets[row];
  const end = offsets[row + 1];
  if (end - start >= TWEET_BYTES && bytes[start] === 0x52 && bytes[start + 1] === 0x54) return true;
  return ELLIPSIS.test(new TextDecoder().decode(bytes.slice(Math.max(start, end - TAIL_BYTES), end)));
}

/** Compares each document with the few earlier ones that share a key with it, so the time is linear. */
class CopyFinder {
  private readonly words: Words;
  private readonly texts: StringColumn;
  private readonly fingerprints: Int32Array;
  private readonly isName: Uint8Array;
  /** For each term, the latest document compared that holds it, plus 1. */
  private readonly marks: Uint32Array;
  /** Open addressing: a key, then the latest original that has it, plus 1. */
  private readonly slots: Int32Array;
  private readonly keys = new Int32Array(KEYS);
  private readonly keySlots = new Int32Array(KEYS);
  private marked = -1;
  /** For each document, an earlier one that it would be a copy of if there were many such, or −1. */
  readonly templates: Int32Array;

  constructor(words: Words, texts: StringColumn, fingerprints: Int32Array) {
    this.words = words;
    this.texts = texts;
    this.fingerprints = fingerprints;
    this.isName = new Uint8Array(words.spellings.length);
    words.spellings.forEach(
      (spelling, term) =>
        (this.isName[term] = Number(NAME_OR_CODE.test(spelling) && !/^\p{Ll}\D*$/u.test(spelling))),
    );
    this.marks = new Uint32Array(words.spellings.length);
    this.slots = new Int32Array(2 << Math.ceil(Math.log2(1.5 * KEYS * fingerprints.length + 2)));
    this.templates = new Int32Array(fingerprints.length).fill(-1);
  }

  /** An earlier document with the same text, or this one. */
  originalOf(document: number): number {
    const { offsets } = this.words.tokens;
    if (offsets[document] === offsets[document + 1]) return document;
    const { slots, keys, keySlots } = this;
    const mask = slots.length - 1;
    this.fillKeys(document);
    for (let at = 0, tried = -1; at < KEYS; at++) {
      let slot = (keys[at] << 1) & mask;
      while (slots[slot + 1] !== 0 && slots[slot] !== keys[at]) slot = (slot + 2) & mask;
      keySlots[at] = slot;
      const earlier = slots[slot + 1] - 1;
      if (earlier < 0 || earlier === tried) continue;
      tried = earlier;
      const verdict = this.compare(document, earlier);
      if (verdict === COPY) return earlier;
      if (verdict === TEMPLATE) this.templates[document] = earlier;
    }
    for (let at = 0; at < KEYS; at++) {
      slots[keySlots[at]] = keys[at];
      slots[keySlots[at] + 1] = document + 1;
    }
    return document;
  }

  /** Its whole text; its words other than names; its first terms; and the least hash of three in a row. */
  private fillKeys(document: number): void {
    const { offsets, indices } = this.words.tokens;
    const { isName, keys } = this;
    const start = offsets[document];
    let plain = 1;
    let head = 2;
    let least = 0x7fffffff;
    for (let at = start, end = offsets[document + 1], last = 0, beforeLast = 0; at < end; at++) {
      const term = indices[at];
      if (isName[term] === 0) plain = mix(plain, term);
      if (at - start < SAME_START - 1) head = mix(head, term);
      if (at - start >= 2)
        least = Math.min(least, mix(Math.imul(last, 0x2c1b3c6d) + Math.imul(beforeLast, 0x297a2d39), term));
      beforeLast = last;
      last = term;
    }
    keys[0] = mix(3, this.fingerprints[document]);
    keys[1] = plain;
    keys[2] = head;
    keys[3] = mix(4, least);
  }

  private compare(document: number, earlier: number): number {
    const { offsets, indices } = this.words.counts;
    const { marks, isName } = this;
    if (this.marked !== document) this.mark(document);
    let shared = 0;
    let plainApart = this.plainCount;
    for (let at = offsets[earlier], end = offsets[earlier + 1]; at < end; at++) {
      const isShared = marks[indices[at]] === document + 1;
      if (isShared) shared++;
      if (isName[indices[at]] === 0) plainApart += isShared ? -1 : 1;
    }
    const apart =
      Math.max(offsets[document + 1] - offsets[document], offsets[earlier + 1] - offsets[earlier]) - shared;
    if (apart === 0 && (shared >= SAME_TERMS || this.fingerprints[document] === this.fingerprints[earlier]))
      return COPY;
    if (shared >= NEARLY_SAME && 10 * apart <= shared) return COPY;
    if (shared >= SAME_BUT_NAMES && plainApart === 0 && 4 * apart <= shared) return COPY;
    if (shared >= SAME_START && (this.isStartOf(document, earlier) || this.isStartOf(earlier, document)))
      return COPY;
    return plainApart === 0 && shared >= 3 && apart <= shared ? TEMPLATE : DISTINCT;
  }

  private plainCount = 0;

  private mark(document: number): void {
    const { offsets, indices } = this.words.counts;
    this.marked = document;
    this.plainCount = 0;
    for (let at = offsets[document]; at < offsets[document + 1]; at++) {
      this.marks[indices[at]] = document + 1;
      this.plainCount += 1 - this.isName[indices[at]];
    }
  }

  /** The last term of a text that was cut short may be half a word. */
  private isStartOf(short: number, long: number): boolean {
    const { offsets, indices } = this.words.tokens;
    const length = offsets[short + 1] - offsets[short] - 1;
    if (length > offsets[long + 1] - offsets[long]) return false;
    for (let at = 0; at < length; at++)
      if (indices[offsets[short] + at] !== indices[offsets[long] + at]) return false;
    return isCutShort(this.texts, short);
  }
}

/** For each document, the first one with the same text: retweets, whole or cut short, and form letters. */
export function findOriginals(words: Words, texts: StringColumn, fingerprints: Int32Array): Uint32Array {
  const size = fingerprints.length;
  const finder = new CopyFinder(words, texts, fingerprints);
  const originals = sharedArray(Uint32Array, size);
  const forms = new Uint32Array(size);
  const mailings = new Uint32Array(size);
  for (let document = 0; document < size; document++) {
    const original = (originals[document] = finder.originalOf(document));
    const like = original === document ? finder.templates[document] : original;
    forms[document] = like < 0 ? document : forms[like];
    if (original === document) mailings[forms[document]]++;
  }
  const least = Math.max(LEAST_MAILING, LEAST_MAILING_SHARE * size);
  for (let document = 0; document < size; document++) {
    if (mailings[forms[document]] >= least) originals[document] = forms[document];
  }
  return originals;
}
