// Sievert and Shirley (2014), "LDAvis": log p(term | theme) − d · log p(term), where d is their 1 − λ.
import { Leaders } from '../numbers/leaders';
import { countBelow } from '../numbers/count-below';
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
  const { offsets, indices, values } = counts;
  const leaders = Array.from(totals, () => new Leaders(most));
  for (const list of leaders) list.reset();
  const uses = new Float64Array(offsets.length - 1);
  for (let term = 0; term < uses.length; term++) {
    for (let at = offsets[term]; at < offsets[term + 1]; at++) uses[term] += values[at];
    const discount = uses[term] ** -distinctiveness;
    for (let at = offsets[term]; at < offsets[term + 1]; at++)
      leaders[indices[at]].offer(at, values[at] * discount);
  }
  return leaders.map(({ items, scores }) =>
    Array.from(
      items.filter((_, place) => scores[place] > 0),
      (at) => {
        const term = countBelow(offsets, at + 1) - 1;
        return { term, count: values[at], total: uses[term] };
      },
    ),
  );
}
