import { applyRules } from './caller.as';
import { entries, places } from './forms.as';
import { wordAt } from './lexicon.as';
import {
  ACRONYM,
  DROPPED,
  ENGLISH,
  FOREIGN,
  FOREIGN_NOUN,
  LANGUAGE_COUNT,
  LOWER,
  NAME,
  QUIET,
} from './traits';

const VOTES_BESIDE_ENGLISH = 3;
const LANGUAGES: u32 = ~(ENGLISH - 1);

let hasRules = false;

export function useRules(): void {
  hasRules = true;
}

function wordOf(entry: usize): u32 {
  return load<u32>(entry) >> 1;
}

function countWords(mask: u32, traits: u32): i32 {
  let count = 0;
  for (let at = entries.start, end = at + entries.bytes; at < end; at += 4) {
    count += <i32>((wordAt(wordOf(at)).traits & mask) == traits);
  }
  return count;
}

/**
 * The languages whose stop words leave a text: those with the most stop words in it.
 * English is among them unless the text has next to none of its own.
 */
function electLanguages(seen: u32): u32 {
  let most = 0;
  let winners: u32 = 0;
  for (let other = 1; other < LANGUAGE_COUNT; other++) {
    const language = (<u32>ENGLISH) << other;
    if (!(seen & language)) continue;
    const votes = countWords(language | FOREIGN, language | FOREIGN);
    if (votes > most) winners = 0;
    most = max(most, votes);
    if (votes == most) winners |= language;
  }
  const english = countWords(LANGUAGES | FOREIGN_NOUN, ENGLISH);
  if (most > 2 * english) return winners;
  return most >= english || (most >= VOTES_BESIDE_ENGLISH && 2 * most >= english)
    ? winners | ENGLISH
    : ENGLISH;
}

/**
 * Leaves in `entries` the words that are terms here, given the text's language and its use of capitals.
 * An entry is then odd if its capitals may come from its place: a sentence's start, or a headline.
 * Returns a hash of all the words in order, with the stop words and numbers.
 */
export function keepTerms(locating: bool): u32 {
  let seen: u32 = 0;
  let fingerprint: u32 = 0;
  for (let at = entries.start, end = at + entries.bytes; at < end; at += 4) {
    const word = wordAt(wordOf(at));
    // Headlines too have stop words in small letters.
    seen |= word.traits & ~((word.traits & DROPPED) * LOWER);
    fingerprint = fingerprint * 0x2c1b3c6d + word.hash;
  }
  const languages = seen & FOREIGN ? electLanguages(seen) : <u32>ENGLISH;
  if (hasRules) applyRules();
  const headline = <u32>!(seen & LOWER);
  const spared: u32 = (seen & QUIET ? ACRONYM : 0) | (languages & ENGLISH ? 0 : FOREIGN_NOUN);
  const foreign = languages & ~ENGLISH;
  const start = entries.start;
  let kept: usize = 0;
  for (let at: usize = 0, end = entries.bytes; at < end; at += 4) {
    const entry = load<u32>(start + at) | headline;
    const traits = wordAt(entry >> 1).traits;
    const isSpared = <u32>((traits & (spared | ((~entry & 1) * NAME))) != 0);
    const isKept = (<u32>!(traits & DROPPED) | isSpared) & <u32>!(traits & foreign);
    store<u32>(start + kept, entry & ~(<u32>((traits & LOWER) != 0)));
    if (locating) store<u64>(places.start + 2 * kept, load<u64>(places.start + 2 * at));
    kept += 4 * isKept;
  }
  entries.bytes = kept;
  return fingerprint;
}
