import { GrowingArray } from '../runtime/growing-array';
import type { Context } from '../runtime/task';
import { cutAtSpaces, cutBySegmenter, cutWords, type RunCutter, type WordSink } from './cut-words';
import { FormScanner } from './form-scanner';
import { languagesOf } from './language-vote';
import { ACRONYM, DROPPED, FOREIGN, FOREIGN_NOUN, Lexicon, LOWER, NAME, QUIET } from './lexicon';
import type { TextSettings } from './settings';
import { ENGLISH } from './stop-words';
import { NO_WORD, wordRules, type WordRule } from './word-rules';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const LONGEST_PLAIN_FORM = 40;

/** The form as a string if it is ASCII letters alone, as most are. */
function plainWord(bytes: Uint8Array, start: number, end: number): string | undefined {
  if (end - start > LONGEST_PLAIN_FORM) return undefined;
  const codes: number[] = [];
  for (let at = start; at < end; at++) {
    const small = bytes[at] | 0x20;
    if (small < 0x61 || small > 0x7a) return undefined;
    codes.push(bytes[at]);
  }
  return String.fromCharCode(...codes);
}

/** The one tokeniser. It reads a title or a text at a time, and gets quicker as its lexicon fills. */
export class WordReader {
  readonly lexicon: Lexicon = new Lexicon();
  /**
   * The latest text's terms, as words of the lexicon: twice the word's number, plus 1 if its capitals
   * may come from its place (a sentence's start, a headline) rather than from its spelling.
   */
  readonly words: GrowingArray<Uint32Array> = new GrowingArray(Uint32Array);
  /** After `locate`, the start and end of each of `words` in UTF-16 units. */
  readonly places: GrowingArray<Uint32Array> = new GrowingArray(Uint32Array);
  /** A hash of all the latest text's words in order, with its stop words and numbers. */
  fingerprint: number = 0;
  private readonly scanner: FormScanner;
  private readonly verbatim: boolean;
  private readonly cutRun: RunCutter;
  private readonly rules: Map<number, WordRule[]>;
  /** Form f holds the words from `firstWords[f]` up to `firstWords[f + 1]`. */
  private readonly firstWords = new GrowingArray(Uint32Array);
  /** Each word's start and end within its form. */
  private readonly bounds = new GrowingArray(Uint32Array);

  constructor(settings: TextSettings, cutRun: RunCutter) {
    this.verbatim = settings.tokenizer === 'whitespace';
    this.scanner = new FormScanner(!this.verbatim);
    this.cutRun = cutRun;
    const { lexicon } = this;
    this.rules = wordRules(settings, lexicon, (typed) => {
      const first = lexicon.spellings.length;
      this.cut(typed);
      return [...lexicon.stemNumbers.view().subarray(first)];
    });
    this.bounds.reserve(2 * lexicon.spellings.length);
    this.bounds.length = 2 * lexicon.spellings.length;
    this.firstWords.push(lexicon.spellings.length);
  }

  read(bytes: Uint8Array, from: number, to: number): void {
    this.places.length = 0;
    this.keepTerms(this.gather(bytes, from, to));
  }

  /** Reads a string, and also fills `places`. */
  locate(text: string): void {
    const bytes = new TextEncoder().encode(text);
    const seen = this.gather(bytes, 0, bytes.length);
    const { forms, starts } = this.scanner;
    const firstWords = this.firstWords.values;
    this.places.length = 0;
    for (let at = 0, byte = 0, unit = 0; at < forms.length; at++) {
      for (; byte < starts.values[at]; byte++) {
        if (bytes[byte] >>> 6 !== 2) unit += bytes[byte] >= 0xf0 ? 2 : 1;
      }
      const form = forms.values[at] >>> 1;
      for (let bound = 2 * firstWords[form]; bound < 2 * firstWords[form + 1]; bound++) {
        this.places.push(unit + this.bounds.values[bound]);
      }
    }
    this.keepTerms(seen);
  }

  private readonly addWord: WordSink = (spelling, start, end) => {
    if (this.verbatim) this.lexicon.addVerbatim(spelling);
    else this.lexicon.add(spelling);
    this.bounds.push(start);
    this.bounds.push(end);
  };

  private cut(text: string): void {
    if (this.verbatim) cutAtSpaces(text, this.addWord);
    else cutWords(text, this.cutRun, this.addWord);
  }

  private learnFreshForms(bytes: Uint8Array): void {
    const { values, length } = this.scanner.fresh;
    for (let at = 0; at < length; at += 2) {
      const word = plainWord(bytes, values[at], values[at + 1]);
      if (word) this.addWord(word, 0, word.length);
      else this.cut(decoder.decode(bytes.slice(values[at], values[at + 1])));
      this.firstWords.push(this.lexicon.spellings.length);
    }
  }

  /** Puts every word of a text in `words`, and returns the union of their traits, less those of stop words. */
  private gather(bytes: Uint8Array, from: number, to: number): number {
    const { scanner, words, lexicon } = this;
    scanner.scan(bytes, from, to);
    if (scanner.fresh.length > 0) this.learnFreshForms(bytes);
    words.length = 0;
    words.reserve(to - from);
    const found = words.values;
    const forms = scanner.forms.values;
    const firstWords = this.firstWords.values;
    const traits = lexicon.traits.values;
    const stemNumbers = lexicon.stemNumbers.values;
    const stemHashes = lexicon.stemHashes.values;
    let length = 0;
    let seen = 0;
    let fingerprint = 0;
    for (let at = 0, count = scanner.forms.length; at < count; at++) {
      const form = forms[at] >>> 1;
      for (let word = firstWords[form], end = firstWords[form + 1]; word < end; word++) {
        found[length++] = (word << 1) | (forms[at] & 1);
        seen |= traits[word] & DROPPED ? traits[word] & ~LOWER : traits[word];
        fingerprint = (Math.imul(fingerprint, 0x2c1b3c6d) + stemHashes[stemNumbers[word]]) | 0;
      }
    }
    words.length = length;
    this.fingerprint = fingerprint;
    return seen;
  }

  /** Leaves in `words` those that are terms here, given the text's language and its use of capitals. */
  private keepTerms(seen: number): void {
    const { words, lexicon } = this;
    const languages = seen & FOREIGN ? languagesOf(words.values, words.length, lexicon) : ENGLISH;
    if (this.rules.size > 0) this.applyRules();
    const found = words.values;
    const places = this.places.length > 0 ? this.places.values : undefined;
    const traits = lexicon.traits.values;
    const stopsIn = lexicon.languages.values;
    const headline = seen & LOWER ? 0 : 1;
    const spared = (seen & QUIET ? ACRONYM : 0) | (languages & ENGLISH ? 0 : FOREIGN_NOUN);
    let length = 0;
    for (let at = 0, count = words.length; at < count; at++) {
      const entry = found[at] | headline;
      const trait = traits[entry >>> 1];
      if (stopsIn[entry >>> 1] & languages & ~ENGLISH) continue;
      if (trait & DROPPED && !(trait & (entry & 1 ? spared : spared | NAME))) continue;
      places?.copyWithin(2 * length, 2 * at, 2 * at + 2);
      found[length++] = trait & LOWER ? entry & ~1 : entry;
    }
    words.length = length;
  }

  private applyRules(): void {
    const { values: found, length: count } = this.words;
    const places = this.places.length > 0 ? this.places.values : undefined;
    const stemAt = (at: number): number =>
      at < count ? this.lexicon.stemNumbers.values[found[at] >>> 1] : -1;
    let length = 0;
    for (let at = 0; at < count;) {
      const rule = this.rules
        .get(stemAt(at))
        ?.find(({ stems }) => stems.every((stem, step) => stem === stemAt(at + step)));
      const next = at + (rule?.stems.length ?? 1);
      if (rule?.word !== NO_WORD) {
        places?.set([places[2 * at], places[2 * next - 1]], 2 * length);
        found[length++] = rule ? rule.word << 1 : found[at];
      }
      at = next;
    }
    this.words.length = length;
  }
}

export async function openWordReader(
  settings: TextSettings,
  context: Pick<Context, 'readAsset'>,
): Promise<WordReader> {
  if (!settings.japanese) return new WordReader(settings, cutBySegmenter);
  const { loadJapaneseCutter } = await import('./japanese');
  return new WordReader(settings, await loadJapaneseCutter(context));
}
