import type { Lexicon } from './lexicon';
import type { TextSettings } from './settings';

export const NO_WORD = -1;

export interface WordRule {
  /** The stems that it matches, in order. */
  stems: number[];
  /** The word that takes their place, or `NO_WORD`. */
  word: number;
}

/** The user's phrases, synonyms and ignored words, by their first stem, the longest first. */
export function wordRules(
  { phrases = [], synonyms = [], ignored = [] }: TextSettings,
  lexicon: Lexicon,
  stemsOf: (typed: string) => number[],
): Map<number, WordRule[]> {
  const rules = new Map<string, WordRule>();
  for (const group of [...phrases.map((phrase) => [phrase]), ...synonyms]) {
    const members = group
      .map((typed) => ({ typed, stems: stemsOf(typed) }))
      .filter(({ stems }) => stems.length);
    if (members.length === 0) continue;
    const [{ typed, stems: head }] = members;
    const word = lexicon.addVerbatim(
      typed.trim().replace(/\s+/g, ' '),
      head.map((stem) => lexicon.stems[stem]).join(' '),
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
