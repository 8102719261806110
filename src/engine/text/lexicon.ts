import { stem as porterStem } from 'porter2';
import { GrowingArray } from '../runtime/growing-array';
import { ENGLISH, EVERY_LANGUAGE, FOREIGN_NOUNS, looksEnglish, stopLanguages } from './stop-words';

/** Never a term: a number, a lone letter, an English stop word. */
export const DROPPED = 1;
/** Starts with a small letter. */
export const LOWER = 2;
/** Holds a small letter. */
export const QUIET = 4;
/** A stop word of some language other than English, and a sign that the text is in it. */
export const FOREIGN = 8;
/** A stop word but for its capitals: "US", "WHO", "IT". */
export const ACRONYM = 16;
/** A stop word but for its first capital: "May". */
export const NAME = 32;
/** An English stop word that is a noun in some other language. */
export const FOREIGN_NOUN = 64;

const ACRONYMS = new Set(['US', 'WHO', 'IT']);
const LONGEST_STOP_WORD = 12;
/** Anything longer is a code, a hash or a key held down. */
const LONGEST_WORD = 60;
const PLAIN = /^[a-z]+$/;
const NUMBER = /^[\p{Nd}.,:]+(?:st|nd|rd|th|s|am|pm|k|m|bn|km|h)?$/u;
const LATIN = /^[ -ɏ’]+$/;
const IDEOGRAPH = /[\u3400-\u9fff\uac00-\ud7af]/;
const FINAL_LONG_VOWEL = /(?<=[ァ-ー]{3})ー$/;

/** Stems that Porter's rules would share with an unrelated word, or miss. */
const IRREGULAR = new Map(
  Object.entries({
    isis: 'isis',
    hamas: 'hamas',
    mars: 'mars',
    aids: 'aids',
    us: 'us',
    united: 'united',
    marines: 'marine',
    marine: 'marine',
    university: 'university',
    universities: 'university',
    police: 'police',
    women: 'woman',
    men: 'man',
    children: 'child',
    taxes: 'tax',
    gases: 'gas',
    buses: 'bus',
  }),
);

export function stemOf(lower: string): string {
  if (PLAIN.test(lower)) return IRREGULAR.get(lower) ?? porterStem(lower);
  if (!LATIN.test(lower)) return lower.replace(FINAL_LONG_VOWEL, '').replace(/[・\u2010-]/g, '');
  const bare = lower.normalize('NFD').replace(/[\u0300-\u036f.’-]/g, '');
  return PLAIN.test(bare) && !lower.includes('.') ? stemOf(bare) : bare;
}

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++)
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193) ^ (hash >>> 15);
  return hash;
}

/** The words met so far, by number, each with its stem and what is known about it without its context. */
export class Lexicon {
  readonly spellings: string[] = [];
  readonly stemNumbers: GrowingArray<Int32Array> = new GrowingArray(Int32Array);
  readonly traits: GrowingArray<Uint8Array> = new GrowingArray(Uint8Array);
  /** The languages in which each word is a stop word. */
  readonly languages: GrowingArray<Int32Array> = new GrowingArray(Int32Array);
  readonly stems: string[] = [];
  /** For each stem, a hash that is the same in every lexicon. */
  readonly stemHashes: GrowingArray<Int32Array> = new GrowingArray(Int32Array);
  private readonly byStem = new Map<string, number>();

  /** Adds a word that is its own stem and is always kept. */
  addVerbatim(spelling: string, stem: string = spelling): number {
    return this.push(spelling, stem, 0, 0);
  }

  add(spelling: string): number {
    const folded = spelling.toLowerCase();
    const plain = PLAIN.test(folded);
    const lower = plain ? folded : spelling.normalize('NFKC').toLowerCase();
    let languages = lower.length > LONGEST_STOP_WORD ? 0 : stopLanguages(lower);
    let traits = 0;
    if (spelling !== spelling.toUpperCase()) traits |= spelling[0] === folded[0] ? LOWER | QUIET : QUIET;
    if (!plain && lower.endsWith('n’t')) languages = ENGLISH;
    if (!plain && NUMBER.test(lower)) traits = DROPPED;
    if (lower.length > LONGEST_WORD || (lower.length === 1 && !IDEOGRAPH.test(lower))) traits |= DROPPED;
    if (languages & ENGLISH) {
      traits |= DROPPED;
      if (ACRONYMS.has(spelling)) traits |= ACRONYM;
      else if (spelling === 'May') traits |= NAME;
      else if (FOREIGN_NOUNS.has(lower)) traits |= FOREIGN_NOUN;
    } else if (languages === EVERY_LANGUAGE) traits |= DROPPED;
    else if (languages && traits & LOWER && !looksEnglish(lower)) traits |= FOREIGN;
    if (languages === EVERY_LANGUAGE) languages = 0;
    return this.push(spelling, stemOf(lower), traits, languages);
  }

  private push(spelling: string, stem: string, traits: number, languages: number): number {
    let number = this.byStem.get(stem);
    if (number === undefined) {
      number = this.stems.push(stem) - 1;
      this.byStem.set(stem, number);
      // A retweet is the same text as its tweet.
      this.stemHashes.push(stem === 'rt' ? 0 : hashOf(stem));
    }
    this.stemNumbers.push(number);
    this.traits.push(traits);
    this.languages.push(languages);
    return this.spellings.push(spelling) - 1;
  }
}
