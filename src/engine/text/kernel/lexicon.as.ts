import { stemInPlace } from './caller.as';
import { hashOf, lineEnd, List, Table } from './storage.as';
import {
  ACRONYM,
  DROPPED,
  ENGLISH,
  FOREIGN,
  FOREIGN_NOUN,
  FORWARDING,
  LONGEST_WORD,
  LOOKALIKE,
  LOWER,
  NAME,
  QUIET,
} from './traits';

/** A word of one form. What every use of it needs comes first, and all of it fits half a cache line. */
@unmanaged
export class Word {
  traits: u32;
  stem: u32;
  /** Of its stem: the same in every lexicon. */
  hash: u32;
  /** Uses as a term in which its capitals are its own, and the other uses. */
  ownUses: u32;
  otherUses: u32;
  /** Where its line starts in `spellings`. */
  spelling: u32;
  /** Its place in its form, in UTF-16 units. */
  start: u32;
  end: u32;
}

export const words = new List();
export const spellings = new List();
/** A line for each stem. `stemStarts` holds where each starts. */
export const stems = new List();
export const stemStarts = new List();

const stemNumbers = new Table();
/** For a word in small letters: the traits that the lists give it, and once it is stemmed its stem's number plus 1. */
const smallWords = new Table();
const scratch = heap.alloc(LONGEST_WORD + 32);

export function wordAt(word: u32): Word {
  return changetype<Word>(words.start + (word << 5));
}

export function stemAt(stem: u32): usize {
  return stems.start + load<u32>(stemStarts.start + (stem << 2));
}

export function wordCount(): u32 {
  return <u32>(words.bytes >> 5);
}

/** Gives traits to some words, one to a line. */
export function listWords(from: usize, to: usize, traits: u32): void {
  for (let at = from; at < to; at = lineEnd(at) + 1)
    smallWords.claim(hashOf(at, lineEnd(at) - at)).first |= traits;
}

/** A word's traits, from those of its capitals and those that the lists give to its small letters. */
function traitsOf(own: u32, listedTraits: u32): u32 {
  let traits = own | (listedTraits & ~(ACRONYM | NAME | FOREIGN_NOUN));
  if (traits & ENGLISH) {
    const spared = own & LOWER ? 0 : own & QUIET ? NAME : ACRONYM;
    traits |= DROPPED | (listedTraits & (spared | FOREIGN_NOUN));
  } else if (traits > <u32>ENGLISH && own & LOWER && !(traits & LOOKALIKE)) traits |= FOREIGN;
  return traits;
}

export class Lexicon {
  /** Adds a word with its stem as given. */
  static add(spelling: usize, spellingLength: usize, stem: usize, stemLength: usize, traits: u32): Word {
    const hash = hashOf(stem, stemLength);
    const slot = stemNumbers.claim(hash);
    if (slot.first == 0) {
      stemStarts.push(<u32>stems.bytes);
      stems.addLine(stem, stemLength);
      slot.first = <u32>(stemStarts.bytes >> 2);
    }
    const word = changetype<Word>(words.add(32));
    word.traits = traits;
    word.stem = slot.first - 1;
    word.hash = traits & FORWARDING ? 0 : <u32>(hash >> 32);
    word.spelling = <u32>spellings.bytes;
    spellings.addLine(spelling, spellingLength);
    return word;
  }

  /** Adds a word whose `key`, which is overwritten, is small ASCII letters to be stemmed. */
  static addStemmed(spelling: usize, spellingLength: usize, key: usize, keyLength: usize, traits: u32): Word {
    const slot = smallWords.claim(hashOf(key, keyLength));
    const stem = slot.second ? stemAt(slot.second - 1) : key;
    const length = slot.second ? lineEnd(stem) - stem : stemInPlace(key, keyLength);
    const word = Lexicon.add(spelling, spellingLength, stem, length, traits);
    slot.second = word.stem + 1;
    return word;
  }

  static traitsOf(lower: usize, length: usize, own: u32): u32 {
    return traitsOf(own, smallWords.find(hashOf(lower, length)).first);
  }

  /** Adds a number of `LONGEST_WORD` bytes at most. Like any word, it is matched without its points. */
  static addNumber(spelling: usize, length: usize): Word {
    let kept: usize = 0;
    for (let at = spelling; at < spelling + length; at++)
      if (load<u8>(at) != 0x2e) store<u8>(scratch + kept++, load<u8>(at));
    return Lexicon.add(spelling, length, scratch, kept, DROPPED);
  }

  /** Adds a word of ASCII letters, `LONGEST_WORD` at most. */
  static addPlain(spelling: usize, length: usize): Word {
    let own: u32 = load<u8>(spelling) & 0x20 ? LOWER : 0;
    for (let at: usize = 0; at < length; at++) {
      const letter = load<u8>(spelling + at);
      if (letter & 0x20) own |= QUIET;
      store<u8>(scratch + at, letter | 0x20);
    }
    if (length == 1) own |= DROPPED;
    return Lexicon.addStemmed(spelling, length, scratch, length, Lexicon.traitsOf(scratch, length, own));
  }
}
