import type { Lexicon } from './lexicon';
import type { TextSettings } from './settings';

const NO_WORD = -1;

interface WordRule {
  /** The stems that it matches, in order. */
  stems: number[];
  /** The word that takes their place, or `NO_WORD`. */
  word: number;
}

/** The user's phrases, synonyms and ignored words, by their first stem, the longest first. */
export type WordRules = Map<number, WordRule[]>;

export function wordRules(
  { phrases = [], synonyms = [], ignored = [] }: TextSettings,
  lexicon: Lexicon,
  stemsOf: (typed: string) => number[],
): WordRules {
  const rules = new Map<string, WordRule>();
  for (const group of [...phrases.map((phrase) => [phrase]), ...synonyms]) {
    const members = group
      .map((typed) => ({ typed, stems: stemsOf(typed) }))
      .filter(({ stems }) => stems.length);
    if (members.length === 0) continue;
    const [{ typed, stems: head }] = members;
    const word = lexicon.addVerbatim(
      typed.trim().replace(/\s+/g, ' '),
      head.map((stem) => lexicon.stemAt(stem)).join(' '),
    );
    // Groups that share a member are one group.
    const joined = new Set(members.map(({ stems }) => rules.get(stems.join())?.word));
    for (const rule of rules.values()) if (joined.has(rule.word)) rule.word = word;
    for (const { stems } of members) rules.set(stems.join(), { stems, word });
  }
  for (const stems of ignored.map(stemsOf)) {
    const word = rules.get(stems.join())?.word;
    for (const rule of rules.values()) if (rule.word === word) rule.word = NO_WORD;
    if (stems.length > 0) rules.set(stems.join(), { stems, word: NO_WORD });
  }
  const byFirst = new Map<number, WordRule[]>();
  for (const rule of [...rules.values()].toSorted((a, b) => b.stems.length - a.stems.length)) {
    byFirst.set(rule.stems[0], [...(byFirst.get(rule.stems[0]) ?? []), rule]);
  }
  return byFirst;
}

/** Rewrites the words of the text that the kernel is reading, and their places if it keeps them. */
export function applyRules(rules: WordRules, lexicon: Lexicon): void {
  const entries = lexicon.numbersOf(lexicon.exports.entries);
  const places = lexicon.numbersOf(lexicon.exports.places);
  const stemOf = lexicon.stemNumbers();
  const stemAt = (at: number): number => (at < entries.length ? stemOf(entries[at] >>> 1) : -1);
  let length = 0;
  for (let at = 0; at < entries.length;) {
    const rule = rules
      .get(stemAt(at))
      ?.find(({ stems }) => stems.every((stem, step) => stem === stemAt(at + step)));
    const next = at + (rule?.stems.length ?? 1);
    if (rule?.word !== NO_WORD) {
      if (places.length > 0) places.set([places[2 * at], places[2 * next - 1]], 2 * length);
      entries[length++] = rule ? rule.word << 1 : entries[at];
    }
    at = next;
  }
  lexicon.headOf(lexicon.exports.entries)[1] = 4 * length;
}
