// The tokeniser's inner loops. ../word-reader.ts is its only caller. Addresses of `List`s go out as numbers.
import { Documents } from './documents.as';
import { gatherWords } from './forms.as';
import { keepTerms } from './keep-terms.as';
import { Lexicon, wordCount } from './lexicon.as';
import { lineEnd, List } from './storage.as';

export {
  countedTerms,
  countOffsets,
  counts,
  fingerprints,
  termStems,
  titleLengths,
  tokenOffsets,
  tokens,
  usedSpellings,
  uses,
} from './documents.as';
export { entries, places, setVerbatim } from './forms.as';
export { useRules } from './keep-terms.as';
export { listWords, stems, stemStarts, words } from './lexicon.as';

const input = new List();
const note = new List();

/** Room for the text to be read. */
export function inputSpace(bytes: usize): usize {
  return input.reserve(bytes);
}

/** Room for a word or a list, which leaves the input as it is. */
export function noteSpace(bytes: usize): usize {
  return note.reserve(bytes);
}

/** Adds the word whose lines are in the note: its spelling, its small letters, and the key that it is matched by. */
export function addWord(own: u32, isListed: bool, isStemmed: bool, start: u32, end: u32): u32 {
  const spelling = note.start;
  const lower = lineEnd(spelling) + 1;
  const key = lineEnd(lower) + 1;
  const keyLength = lineEnd(key) - key;
  const traits = isListed ? Lexicon.traitsOf(lower, key - 1 - lower, own) : own;
  const word = isStemmed
    ? Lexicon.addStemmed(spelling, lower - 1 - spelling, key, keyLength, traits)
    : Lexicon.add(spelling, lower - 1 - spelling, key, keyLength, traits);
  word.start = start;
  word.end = end;
  return wordCount() - 1;
}

/** Fills `entries` and `places` with the input's terms. */
export function locate(bytes: usize): void {
  gatherWords(input.start, input.start + bytes, true);
  keepTerms(true);
}

export function expect(bytes: usize): void {
  Documents.expect(bytes);
}

/** The input holds the titles' `size` + 1 offsets, the texts', and then the titles and the texts themselves. */
export function addDocuments(size: usize): void {
  const titleOffsets = input.start;
  const textOffsets = titleOffsets + 4 * (size + 1);
  const titles = textOffsets + 4 * (size + 1) - load<u32>(titleOffsets);
  const texts = titles + load<u32>(titleOffsets + 4 * size) - load<u32>(textOffsets);
  for (let at: usize = 0; at < 4 * size; at += 4) {
    Documents.add(
      titles + load<u32>(titleOffsets + at),
      titles + load<u32>(titleOffsets + at, 4),
      texts + load<u32>(textOffsets + at),
      texts + load<u32>(textOffsets + at, 4),
    );
  }
}

export function listSpellings(): void {
  Documents.listSpellings();
}
