import { KernelInstance, type List } from './kernel/instance';
// oxlint-disable-next-line import/default -- the build gives a kernel its default export
import code from './kernel/reader.as.ts?kernel';
import { DROPPED, ENGLISH, LONGEST_WORD, LOWER, QUIET } from './kernel/traits';
import { stemOf } from './stem';
import { wordLists } from './word-lists';

type ListName =
  | 'entries'
  | 'places'
  | 'words'
  | 'stems'
  | 'stemStarts'
  | 'tokens'
  | 'tokenOffsets'
  | 'countedTerms'
  | 'counts'
  | 'countOffsets'
  | 'titleLengths'
  | 'fingerprints'
  | 'termStems'
  | 'usedSpellings'
  | 'uses';

/** What kernel/reader.as.ts exports. */
interface Exports extends Record<ListName, List> {
  setVerbatim(verbatim: boolean): void;
  useRules(): void;
  listWords(from: number, to: number, traits: number): void;
  inputSpace: (bytes: number) => number;
  noteSpace(bytes: number): number;
  addWord(traits: number, isListed: boolean, isStemmed: boolean, start: number, end: number): number;
  locate(bytes: number): void;
  expect(bytes: number): void;
  addDocuments(size: number): void;
  listSpellings(): void;
}

interface Callbacks {
  cutForm(from: number, to: number): void;
  applyRules(): void;
}

const PLAIN = /^[a-z]+$/;
const ASCII = /^[!-~]+$/;
const NUMBER = /^[\d.,:\u0660-\u0669\u06f0-\u06f9\u0966-\u096f]+(?:st|nd|rd|th|s|am|pm|k|m|bn|km|h)?$/;
const LATIN = /^[ -ɏ’\u2010]+$/;
const IDEOGRAPH = /[\u3400-\u9fff\uac00-\ud7af]/;
/** サーバー is サーバ, but カレー is not カレ. */
const FINAL_LONG_VOWEL = /(?<=[ァ-ー]{3})ー$/;
const NUMBERS_IN_A_WORD = 8;
const encoder = new TextEncoder();

/** Without accents or inner punctuation, so that "Chávez" is "Chavez", and "COVID-19" is "covid19". */
function keyOf(lower: string): string {
  if (LATIN.test(lower)) return lower.normalize('NFD').replace(/[\u0300-\u036f.’\u2010-]/g, '');
  return lower.replace(FINAL_LONG_VOWEL, '');
}

/** The kernel, and the words that it has met: each has a number, a stem and some traits. */
export class Lexicon extends KernelInstance<Exports> {
  constructor(verbatim: boolean, callbacks: Callbacks) {
    super(code, { ...callbacks, stemInPlace: (at: number, length: number) => this.stemInPlace(at, length) });
    this.exports.setVerbatim(verbatim);
    if (verbatim) return;
    const lines = (words: string): [number, number] => this.note(`${words.replaceAll(' ', '\n')}\n`);
    for (const [words, traits] of wordLists()) this.exports.listWords(...lines(words), traits);
  }

  /** Adds a word that is always kept, and returns its number. */
  addVerbatim(spelling: string, stem: string, start: number = 0, end: number = 0): number {
    this.note(`${spelling}\n\n${stem}\n`);
    return this.exports.addWord(0, false, false, start, end);
  }

  add(spelling: string, start: number, end: number): number {
    const lower = (ASCII.test(spelling) ? spelling : spelling.normalize('NFKC')).toLowerCase();
    const isPlain = PLAIN.test(lower);
    const key = isPlain ? lower : keyOf(lower);
    let traits = 0;
    if (spelling !== spelling.toUpperCase())
      traits = spelling[0] === spelling[0].toLowerCase() ? LOWER | QUIET : QUIET;
    if (lower.endsWith('n’t')) traits |= ENGLISH;
    if (NUMBER.test(lower)) traits = DROPPED;
    if (lower.length > LONGEST_WORD || (lower.length === 1 && !IDEOGRAPH.test(lower))) traits |= DROPPED;
    this.note(`${spelling}\n${lower}\n${key}\n`);
    return this.exports.addWord(
      traits,
      true,
      isPlain || (PLAIN.test(key) && !lower.includes('.')),
      start,
      end,
    );
  }

  /** A function from a word's number to its stem's, good until the kernel next runs. */
  stemNumbers(): (word: number) => number {
    const words = this.numbersOf(this.exports.words);
    return (word) => words[NUMBERS_IN_A_WORD * word + 1];
  }

  stemAt(stem: number): string {
    const from = this.headOf(this.exports.stems)[0] + this.numbersOf(this.exports.stemStarts)[stem];
    return this.textAt(from, this.bytes.indexOf(10, from));
  }

  private stemInPlace(from: number, length: number): number {
    const stem = stemOf(this.textAt(from, from + length));
    const { bytes } = this;
    for (let at = 0; at < stem.length; at++) bytes[from + at] = stem.charCodeAt(at);
    return stem.length;
  }

  private note(text: string): [from: number, to: number] {
    const from = this.exports.noteSpace(3 * text.length);
    return [from, from + encoder.encodeInto(text, this.bytes.subarray(from, from + 3 * text.length)).written];
  }
}
