// Sievert and Shirley (2014), "LDAvis": log p(term | theme) − d · log p(term), where d is their 1 − λ.
import type { TermCounts } from './model';

/** The values of d from the most frequent words to the most distinctive. */
export const DISTINCTIVENESS = [0, 0.2, 0.4, 0.6, 0.8] as const;
export const USUAL_DISTINCTIVENESS = 0.6;

export interface TermUse {
  term: number;
  /** Its uses in the theme, and in the whole corpus. */
  count: number;
  total: number;
}

/** Each theme's best terms at one distinctiveness, best first. */
export function topTerms({ counts, totals }: TermCounts, distinctiveness: number, most: number): TermUse[][] {
  const lists = Array.from(totals, (): (TermUse & { score: number })[] => []);
  const bars = new Float64Array(totals.length);
  const { offsets, indices, values } = counts;
  for (let term = 0; term < offsets.length - 1; term++) {
    let total = 0;
    for (let at = offsets[term]; at < offsets[term + 1]; at++) total += values[at];
    const discount = total ** -distinctiveness;
    for (let at = offsets[term]; at < offsets[term + 1]; at++) {
      const score = values[at] * discount;
      if (score <= bars[indices[at]]) continue;
      const list = lists[indices[at]];
      list.splice(list.findLastIndex((use) => use.score >= score) + 1, 0, {
        term,
        count: values[at],
        total,
        score,
      });
      if (list.length > most) list.pop();
      if (list.length === most) bars[indices[at]] = list[most - 1].score;
    }
  }
  return lists.map((list) => list.map(({ term, count, total }) => ({ term, count, total })));
}
