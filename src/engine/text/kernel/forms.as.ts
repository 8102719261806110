// Text is cut at spaces into "forms", less the punctuation at their edges. Everything slow (patterns,
// stop lists, stemming) is done once for a form, however often it occurs.
import { cutForm } from './caller.as';
import { Lexicon, wordAt, wordCount } from './lexicon.as';
import { hashOf, List, Table } from './storage.as';
import { LONGEST_WORD } from './traits';

const CORE: u8 = 0;
const SPACE: u8 = 1;
const EDGE: u8 = 2;
const SENTENCE_END: u8 = 3;
const LONGEST_TITLE: usize = 3;

/** The latest text's words: twice the word's number, plus 1 if it opens a sentence. */
export const entries = new List();
/** When asked for, the start and end of each of `entries` in UTF-16 units. */
export const places = new List();

/** A form's first word and the one after its last. */
const forms = new Table();
const classes = heap.alloc(256);
let verbatim = false;

function mark(characters: string, kind: u8): void {
  for (let at = 0; at < characters.length; at++) store<u8>(classes + characters.charCodeAt(at), kind);
}

export function setVerbatim(isVerbatim: bool): void {
  verbatim = isVerbatim;
  memory.fill(classes, SPACE, 0x21);
  if (verbatim) return;
  mark('"$%\'()*,-/;<=>[\\]^`{|}~', EDGE);
  mark('.!?:', SENTENCE_END);
}

function classOf(at: usize): u8 {
  return load<u8>(classes + load<u8>(at));
}

function isLetter(at: usize): bool {
  return <u32>(load<u8>(at) | 0x20) - 0x61 < 26;
}

function isDigit(at: usize): bool {
  return <u32>load<u8>(at) - 0x30 < 10;
}

function spaceAfter(from: usize, to: usize): usize {
  let at = from;
  let spaces = 0;
  do {
    spaces = i8x16.bitmask(i8x16.le_u(v128.load(at), i8x16.splat(0x20)));
    at += ctz(spaces | 0x10000);
  } while (spaces == 0 && at < to);
  return min(at, to);
}

/** The commonest shapes of form are learnt here, with the result that `cutWords` would give. */
class Shapes {
  static learn(from: usize, to: usize): void {
    if (to - from > <usize>LONGEST_WORD) cutForm(from, to);
    else if (verbatim) {
      if (Shapes.isAscii(from, to)) Lexicon.add(from, to - from, from, to - from, 0).end = <u32>(to - from);
      else cutForm(from, to);
    } else if (Shapes.isNumber(from, to)) Lexicon.addNumber(from, to - from).end = <u32>(to - from);
    else if (!Shapes.learnLetters(from, to)) cutForm(from, to);
  }

  static isAscii(from: usize, to: usize): bool {
    for (let at = from; at < to; at++) if (load<u8>(at) > 0x7f) return false;
    return true;
  }

  /** Digits, with single commas or points between them. */
  static isNumber(from: usize, to: usize): bool {
    for (let at = from; at < to; at++)
      if (!isDigit(at) && !((load<u8>(at) | 2) == 0x2e && isDigit(at + 1))) return false;
    return true;
  }

  /** Words of letters, with hyphens after the longer ones and perhaps a "#" before or an "'s" after. */
  static learnLetters(from: usize, to: usize): bool {
    const first = from + <usize>(load<u8>(from) == 0x23);
    let last = to;
    if (to - first > 2 && load<u16>(to - 2) == 0x7327) last -= 2;
    else if (to - first > 4 && load<u32>(to - 4) == 0x739980e2) last -= 4;
    for (let at = first; at < last; at++) {
      const isHyphen =
        load<u8>(at) == 0x2d && at >= first + 3 && isLetter(at - 2) && isLetter(at - 3) && at + 1 < last;
      if (!isLetter(at) && !isHyphen) return false;
    }
    for (let start = first, at = first; at <= last; at++) {
      if (at < last && isLetter(at)) continue;
      if (at > start) {
        const word = Lexicon.addPlain(start, at - start);
        word.start = <u32>(start - from);
        word.end = <u32>(at - from);
      }
      start = at + 1;
    }
    return true;
  }
}

function unitsBetween(from: usize, to: usize): u32 {
  let units: u32 = 0;
  for (let at = from; at < to; at++) units += <u32>(load<u8>(at) >> 6 != 2) + <u32>(load<u8>(at) >= 0xf0);
  return units;
}

/** One use of a form. */
@unmanaged
class Found {
  hash: u64;
  start: u32;
  /** Twice its length, plus 1 if it opens a sentence. */
  size: u32;
}

const found = new List();

function findForms(from: usize, to: usize): void {
  let next = found.reserve(8 * (to - from) + 16);
  let opens: u32 = 1;
  for (let at = from; at < to;) {
    const kind = classOf(at);
    if (kind != CORE) {
      opens |= <u32>(kind == SENTENCE_END);
      at++;
      continue;
    }
    const start = at;
    const space = spaceAfter(at, to);
    for (at = space; classOf(at - 1) != CORE;) at--;
    const form = changetype<Found>(next);
    form.hash = hashOf(start, at - start);
    form.start = <u32>start;
    form.size = ((<u32>(at - start)) << 1) | opens;
    next += 16;
    opens = 0;
    // One step passes the space, or the full stop of "Mrs." or "U.S.", which ends no sentence.
    if (at == space || (load<u8>(at) == 0x2e && at - start <= LONGEST_TITLE && load<u8>(start) < 0x5b)) at++;
  }
  found.bytes = next - found.start;
}

/** Puts every word of a text in `entries`. Forms are looked up in a loop of their own, so that cache misses overlap. */
export function gatherWords(from: usize, to: usize, locating: bool): void {
  entries.bytes = places.bytes = found.bytes = 0;
  findForms(from, to);
  let next = entries.reserve(4 * (to - from) + 4);
  let counted = from;
  let units: u32 = 0;
  for (let at = found.start, end = at + found.bytes; at < end; at += 16) {
    const use = changetype<Found>(at);
    let form = forms.find(use.hash);
    if (form.hash == 0) {
      form = forms.claim(use.hash);
      form.first = wordCount();
      Shapes.learn(use.start, use.start + (use.size >> 1));
      form.second = wordCount();
    }
    for (let word = form.first; word < form.second; word++, next += 4)
      store<u32>(next, (word << 1) | (use.size & 1));
    if (locating) {
      units += unitsBetween(counted, use.start);
      counted = use.start;
      for (let word = form.first; word < form.second; word++) {
        places.push(units + wordAt(word).start);
        places.push(units + wordAt(word).end);
      }
    }
  }
  entries.bytes = next - entries.start;
}
