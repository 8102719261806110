import type { StringColumn } from '../corpus/string-column';
import { columnCounts } from '../numbers/sparse-rows';
import type { Terms } from './terms';

export const DISTINCT = 0;
/** Alike enough to be one form letter if there are many of them. */
export const TEMPLATE = 1;
export const COPY = 2;

/** With fewer terms in common than this, a number or a "not" can be all that a text has to say. */
const SAME_TERMS = 6;
/** A text cut short is a copy if this many terms agree with another's start. */
export const SAME_START = 5;
/** Texts with this many terms in common are copies if a quarter as many names and codes differ. */
const SAME_BUT_NAMES = 14;
/** Texts with this many terms in common are copies if a tenth as many words of any kind differ. */
const NEARLY_SAME = 20;
const LEAST_TEMPLATE = 3;
/** A retweet this long may have been cut without a mark. */
const TWEET_BYTES = 130;
const TAIL_BYTES = 60;
const ELLIPSIS = /(?:\.\.\.|…)\s*(?:h(?:t(?:tp?\S*)?)?\s*)?$/;
const decoder = new TextDecoder();

export interface CopySources extends Pick<Terms, 'tokens' | 'counts' | 'spellings'> {
  texts: StringColumn;
  /** A hash of each document's words in order, with its stop words and numbers. */
  fingerprints: Uint32Array;
}

function isCutShort({ bytes, offsets }: StringColumn, row: number): boolean {
  const start = offsets[row];
  const end = offsets[row + 1];
  if (end - start >= TWEET_BYTES && bytes[start] === 0x52 && bytes[start + 1] === 0x54) return true;
  return ELLIPSIS.test(decoder.decode(bytes.slice(Math.max(start, end - TAIL_BYTES), end)));
}

function isOrdinary(spelling: string): boolean {
  const first = spelling.charCodeAt(0);
  const isSmall = first < 0x80 ? first >= 0x61 : spelling[0] !== spelling[0].toUpperCase();
  return isSmall && !/\d/.test(spelling);
}

/** Judges whether two documents are one text. */
export class Likeness {
  /** 1 for a word in small letters that several documents use; 0 for what may be a name or a code. */
  readonly ordinary: Uint8Array;
  private readonly sources: CopySources;
  /** For each term, the latest document marked that holds it, plus 1. */
  private readonly marks: Uint32Array;
  private marked = -1;
  private ordinaryMarked = 0;

  constructor(sources: CopySources) {
    const { spellings, counts } = sources;
    const frequencies = columnCounts(counts, spellings.length);
    this.sources = sources;
    this.marks = new Uint32Array(spellings.length);
    this.ordinary = new Uint8Array(spellings.length);
    for (let term = 0; term < spellings.length; term++) {
      if (frequencies[term] > 1 && isOrdinary(spellings[term])) this.ordinary[term] = 1;
    }
  }

  compare(document: number, earlier: number): number {
    if (this.isCutFrom(document, earlier) || this.isCutFrom(earlier, document)) return COPY;
    const { offsets, indices } = this.sources.counts;
    const { marks, ordinary } = this;
    const length = offsets[document + 1] - offsets[document];
    const earlierLength = offsets[earlier + 1] - offsets[earlier];
    if (length > 2 * earlierLength || earlierLength > 2 * length) return DISTINCT;
    if (this.marked !== document) this.mark(document);
    let shared = 0;
    let ordinaryShared = 0;
    let ordinaryEarlier = 0;
    for (let at = offsets[earlier], end = offsets[earlier + 1]; at < end; at++) {
      const isShared = Number(marks[indices[at]] === document + 1);
      shared += isShared;
      ordinaryShared += isShared & ordinary[indices[at]];
      ordinaryEarlier += ordinary[indices[at]];
    }
    const apart = Math.max(length, earlierLength) - shared;
    const { fingerprints } = this.sources;
    if (apart === 0 && (shared >= SAME_TERMS || fingerprints[document] === fingerprints[earlier]))
      return COPY;
    if (shared >= NEARLY_SAME && 10 * apart <= shared) return COPY;
    if (ordinaryShared < Math.max(ordinaryEarlier, this.ordinaryMarked) || shared < LEAST_TEMPLATE)
      return DISTINCT;
    if (4 * apart <= shared) return shared >= SAME_BUT_NAMES ? COPY : TEMPLATE;
    // In headlines, and in scripts without capitals, any word may be a name, so fewer may differ.
    return apart <= shared && ordinaryShared > 1 ? TEMPLATE : DISTINCT;
  }

  private mark(document: number): void {
    const { offsets, indices } = this.sources.counts;
    const { marks, ordinary } = this;
    let count = 0;
    for (let at = offsets[document], end = offsets[document + 1]; at < end; at++) {
      marks[indices[at]] = document + 1;
      count += ordinary[indices[at]];
    }
    this.marked = document;
    this.ordinaryMarked = count;
  }

  /** The last term of a text that was cut short may be half a word. */
  private isCutFrom(short: number, long: number): boolean {
    const { offsets, indices } = this.sources.tokens;
    const length = offsets[short + 1] - offsets[short] - 1;
    if (length < SAME_START || length > offsets[long + 1] - offsets[long]) return false;
    for (let at = 0; at < length; at++)
      if (indices[offsets[short] + at] !== indices[offsets[long] + at]) return false;
    return isCutShort(this.sources.texts, short);
  }
}
