import { MONTH_NUMBERS } from '../dates/words';
import { parseDate } from '../dates/parse-date';

const TIME = String.raw`(?:[T _]\d\d[-.:h]\d\d[-.:]\d\dZ?|T\d\d[-.:]?\d\d(?:\d\d)?Z?)?`;
const MONTH = `(?:${[...MONTH_NUMBERS.keys()].join('|')})`;

/** The more a spelling says, the sooner it is tried. */
const SPELLINGS = [
  String.raw`\d{4}[-_. /]\d\d?[-_. /]\d\d?${TIME}`,
  String.raw`(?:\d{4}|(?:明治|大正|昭和|平成|令和)(?:元|\d\d?))年/?\d\d?月(?:/?\d\d?日)?`,
  String.raw`\d{8}(?:[T_-]\d{6}Z?|\d{6}|\d{4})?`,
  String.raw`\d\d?[-_.]\d\d?[-_.](?:\d{4}|\d\d)`,
  String.raw`\d\d?[-_ ]?${MONTH}[-_ ]?\d{4}`,
  String.raw`(?<![a-z])${MONTH}[-_ ](?:\d\d?,?[-_ ])?\d{4}`,
  String.raw`\d{4}[-_./]\d\d`,
  String.raw`(?:1[5-9]|20)\d\d`,
].map((spelling) => new RegExp(String.raw`(?<!\d)${spelling}(?!\d)`, 'gi'));

/** The date in a file's name as it is written there, else in its path, else nothing. */
export function dateInName(path: string): string {
  const whole = path.normalize('NFKC');
  const own = whole.slice(whole.lastIndexOf('/') + 1);
  // "export-2025-05-05/speech-1790.txt" is of 1790, but "2024/01/07.txt" takes its date from its folders.
  for (const text of [own, whole]) {
    for (const spelling of SPELLINGS) {
      const found = text.match(spelling)?.findLast((candidate) => parseDate(candidate));
      if (found) return found;
    }
  }
  return '';
}
