// The English ("Porter2") stemmer of Porter 2001, "Snowball: a language for stemming algorithms",
// on small ASCII letters, in place. Its exceptional words are in ../word-lists.ts.

const Y: u8 = 0x59;

// Suffixes and what replaces them, each before any that it ends with.
// prettier-ignore
const STEP_2: StaticArray<string> = [
  'ization', 'ize', 'ational', 'ate', 'fulness', 'ful', 'ousness', 'ous', 'iveness', 'ive', 'tional', 'tion',
  'biliti', 'ble', 'lessli', 'less', 'entli', 'ent', 'ation', 'ate', 'alism', 'al', 'aliti', 'al', 'ousli', 'ous',
  'iviti', 'ive', 'fulli', 'ful', 'enci', 'ence', 'anci', 'ance', 'izer', 'ize', 'ator', 'ate', 'alli', 'al',
  'bli', 'ble',
];
// prettier-ignore
const STEP_3: StaticArray<string> = [
  'ational', 'ate', 'tional', 'tion', 'alize', 'al', 'icate', 'ic', 'iciti', 'ic', 'ical', 'ic', 'ness', '', 'ful', '',
];
// prettier-ignore
const STEP_4: StaticArray<string> = [
  'ement', '', 'ance', '', 'ence', '', 'able', '', 'ible', '', 'ment', '', 'ant', '', 'ent', '', 'ism', '', 'ate', '',
  'iti', '', 'ous', '', 'ive', '', 'ize', '', 'al', '', 'er', '', 'ic', '',
];

function letterOf(text: string, at: i32): u8 {
  return load<u8>(changetype<usize>(text) + 2 * at);
}

@unmanaged
export class Stemmer {
  word: usize = 0;
  length: i32 = 0;
  region1: i32 = 0;
  region2: i32 = 0;

  /** Returns the stem's length. */
  stem(word: usize, length: i32): i32 {
    if (length < 3) return length;
    this.word = word;
    this.length = length;
    for (let at = 0; at < length; at++) {
      if (this.letter(at) == 0x79 && (at == 0 || this.isVowel(at - 1))) store<u8>(word + at, Y);
    }
    const hasFive = this.holds('gener', 0) || this.holds('arsen', 0);
    this.region1 = hasFive ? 5 : this.holds('commun', 0) ? 6 : this.regionAfter(0);
    this.region2 = this.regionAfter(this.region1);
    this.dropPlural();
    this.dropTense();
    const last = this.length - 1;
    if (last > 1 && (this.letter(last) | 0x20) == 0x79 && !this.isVowel(last - 1)) this.replace(1, 'i');
    this.dropDerivations();
    for (let at = 0; at < this.length; at++) store<u8>(word + at, this.letter(at) | 0x20);
    return this.length;
  }

  dropPlural(): void {
    if (this.ends('sses')) this.length -= 2;
    else if (this.ends('ied') || this.ends('ies')) this.length -= this.length > 4 ? 2 : 1;
    else if (this.ends('s') && !this.ends('us') && !this.ends('ss') && this.hasVowel(this.length - 2))
      this.length--;
  }

  dropTense(): void {
    const long = this.ends('eedly') ? 5 : this.ends('eed') ? 3 : 0;
    if (long > 0) {
      if (this.length - long >= this.region1) this.length -= long - 2;
      return;
    }
    const cut = this.ends('ingly')
      ? 5
      : this.ends('edly')
        ? 4
        : this.ends('ing')
          ? 3
          : this.ends('ed')
            ? 2
            : 0;
    if (cut == 0 || !this.hasVowel(this.length - cut)) return;
    const length = this.length - cut;
    this.length = length;
    const isDouble = length > 1 && this.letter(length - 1) == this.letter(length - 2);
    if (this.ends('at') || this.ends('bl') || this.ends('iz')) this.replace(0, 'e');
    else if (isDouble && this.isAmong(length - 1, 'bdfgmnprt')) this.length--;
    else if (this.region1 >= length && this.isShortBefore(length)) this.replace(0, 'e');
  }

  dropDerivations(): void {
    if (!this.rewrite(STEP_2, this.region1)) {
      if (this.ends('logi') && this.length - 3 >= this.region1) this.length--;
      else if (
        this.ends('li') &&
        this.length - 2 >= this.region1 &&
        this.isAmong(this.length - 3, 'cdeghkmnrt')
      )
        this.length -= 2;
    }
    if (!this.rewrite(STEP_3, this.region1) && this.ends('ative') && this.length - 5 >= this.region2)
      this.length -= 5;
    if (
      !this.rewrite(STEP_4, this.region2) &&
      (this.ends('sion') || this.ends('tion')) &&
      this.length - 3 >= this.region2
    )
      this.length -= 3;
    const last = this.length - 1;
    if (this.ends('e')) {
      if (last >= this.region2 || (last >= this.region1 && !this.isShortBefore(last))) this.length--;
    } else if (this.ends('ll') && last >= this.region2) this.length--;
  }

  /** Finds the word's suffix among the rules, and replaces it if it lies in the region. */
  rewrite(rules: StaticArray<string>, region: i32): bool {
    for (let rule = 0; rule < rules.length; rule += 2) {
      const suffix = unchecked(rules[rule]);
      if (!this.ends(suffix)) continue;
      if (this.length - suffix.length >= region) this.replace(suffix.length, unchecked(rules[rule + 1]));
      return true;
    }
    return false;
  }

  replace(cut: i32, ending: string): void {
    this.length -= cut;
    for (let at = 0; at < ending.length; at++) store<u8>(this.word + this.length++, letterOf(ending, at));
  }

  @inline
  letter(at: i32): u8 {
    return load<u8>(this.word + at);
  }

  @inline
  ends(suffix: string): bool {
    const isLikely = this.letter(this.length - 1) == letterOf(suffix, suffix.length - 1);
    return isLikely && this.holds(suffix, this.length - suffix.length);
  }

  holds(text: string, from: i32): bool {
    if (from < 0 || from + text.length > this.length) return false;
    for (let at = 0; at < text.length; at++) if (this.letter(from + at) != letterOf(text, at)) return false;
    return true;
  }

  isAmong(at: i32, letters: string): bool {
    for (let other = 0; other < letters.length; other++)
      if (this.letter(at) == letterOf(letters, other)) return true;
    return false;
  }

  /** The mask has a bit for each of a, e, i, o, u and y. */
  @inline
  isVowel(at: i32): bool {
    return this.letter(at) != Y && ((0x1104111 >> (<i32>this.letter(at) - 0x61)) & 1) != 0;
  }

  hasVowel(before: i32): bool {
    for (let at = 0; at < before; at++) if (this.isVowel(at)) return true;
    return false;
  }

  regionAfter(from: i32): i32 {
    for (let at = from + 1; at < this.length; at++)
      if (this.isVowel(at - 1) && !this.isVowel(at)) return at + 1;
    return this.length;
  }

  isShortBefore(end: i32): bool {
    if (end < 2 || this.isVowel(end - 1) || !this.isVowel(end - 2)) return false;
    return end == 2 || (!this.isVowel(end - 3) && !this.isAmong(end - 1, 'wxY'));
  }
}
