import { entries, gatherWords } from './forms.as';
import { keepTerms } from './keep-terms.as';
import { spellings, stemAt, stemStarts, wordAt, wordCount, words } from './lexicon.as';
import { lineEnd, List } from './storage.as';
import { QUIET } from './traits';

@unmanaged
class StemUse {
  /** Its term, plus 1. */
  term: u32;
  /** The byte after its latest entry in `counts`. */
  counted: u32;
}

export const tokens = new List();
export const tokenOffsets = new List();
export const countedTerms = new List();
export const counts = new List();
export const countOffsets = new List();
export const titleLengths = new List();
export const fingerprints = new List();
/** A line for each term, in order of first use. */
export const termStems = new List();
/** A line for each word in use, and in `uses` its term, its two counts and whether it has a small letter. */
export const usedSpellings = new List();
export const uses = new List();

const stemUses = new List();
let termCount: u32 = 0;

tokenOffsets.push(0);
countOffsets.push(0);

function useOf(stem: u32): StemUse {
  return changetype<StemUse>(stemUses.start + (stem << 3));
}

export class Documents {
  /** Makes room for the terms that so many bytes usually hold, so that the longest lists seldom move. */
  static expect(bytes: usize): void {
    tokens.reserve(bytes / 2);
    countedTerms.reserve(bytes / 2);
    counts.reserve(bytes / 2);
    words.reserve(bytes / 2);
  }

  static add(title: usize, titleEnd: usize, text: usize, textEnd: usize): void {
    const firstToken = tokens.bytes;
    const firstCount = counts.bytes;
    const ofTitle = Documents.addField(title, titleEnd, firstCount);
    titleLengths.push(<u32>((tokens.bytes - firstToken) >> 2));
    fingerprints.push(31 * ofTitle + Documents.addField(text, textEnd, firstCount));
    tokenOffsets.push(<u32>(tokens.bytes >> 2));
    countOffsets.push(<u32>(counts.bytes >> 2));
  }

  static addField(from: usize, to: usize, firstCount: usize): u32 {
    if (from == to) return 0;
    gatherWords(from, to, false);
    const fingerprint = keepTerms(false);
    const length = entries.bytes;
    stemUses.add(2 * stemStarts.bytes - stemUses.bytes);
    const next = tokens.add(length);
    countedTerms.reserve(length);
    counts.reserve(length);
    let counted = counts.bytes;
    for (let at: usize = 0; at < length; at += 4) {
      const entry = load<u32>(entries.start + at);
      const word = wordAt(entry >> 1);
      word.otherUses += entry & 1;
      word.ownUses += ~entry & 1;
      const use = useOf(word.stem);
      if (use.term == 0) {
        use.term = ++termCount;
        const stem = stemAt(word.stem);
        termStems.addLine(stem, lineEnd(stem) - stem);
      }
      store<u32>(next + at, use.term - 1);
      const isNew = <usize>use.counted <= firstCount;
      store<u32>(countedTerms.start + counted, use.term - 1);
      counted += (<usize>isNew) << 2;
      use.counted = select<u32>(<u32>counted, use.counted, isNew);
      const count = counts.start + use.counted - 4;
      store<f32>(count, load<f32>(count) + 1);
    }
    countedTerms.bytes = counts.bytes = counted;
    return fingerprint;
  }

  static listSpellings(): void {
    for (let number: u32 = 0; number < wordCount(); number++) {
      const word = wordAt(number);
      if (word.ownUses + word.otherUses == 0) continue;
      const spelling = spellings.start + word.spelling;
      usedSpellings.addLine(spelling, lineEnd(spelling) - spelling);
      uses.push(useOf(word.stem).term - 1);
      uses.push(word.ownUses);
      uses.push(word.otherUses);
      uses.push(word.traits & QUIET);
    }
  }
}
