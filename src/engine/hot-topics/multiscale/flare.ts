import { countBelow } from '../../numbers/count-below';
import { periodOf } from '../period';
import { wordSurveyor, type Sample } from './words';

const FEWEST_HITS = 3;

/** How strongly a topic's best word crowds into the topic's period. */
export interface Flare {
  /** A log likelihood ratio; −∞ if no word does. */
  score: number;
  /** The topic's rows in its period, and how many that word's usual rate would bring. */
  observed: number;
  expected: number;
  /** The same ratio among the rows of the larger topic that it is a part of; +∞ without one. */
  within: number;
}

/** `hits` of a word's `uses` fell in a period that has this `share` of the rows. */
function surprise(hits: number, uses: number, share: number): number {
  const expected = uses * share;
  if (hits < FEWEST_HITS || hits <= expected) return -Infinity;
  const rest = uses - hits;
  return Math.fround(
    hits * Math.log(hits / expected) + (rest > 0 ? rest * Math.log(rest / (uses - expected)) : 0),
  );
}

/**
 * Gives a function that measures a topic's flare. A part of a larger topic must also flare within that
 * `whole`: a sub-story has a time of its own, and is not just one way of wording the story.
 */
export function flareMeter(sample: Sample): (rows: Uint32Array, whole?: Uint32Array) => Flare {
  const { frequencies } = sample;
  const steps = Uint32Array.from(sample.steps);
  const survey = wordSurveyor(sample);
  const usesOfWholes = new Map<Uint32Array, Map<number, number>>();

  const scoreWithin = (whole: Uint32Array, rows: Uint32Array, from: number, to: number): number => {
    const uses = usesOfWholes.get(whole) ?? new Map<number, number>();
    if (uses.size === 0) survey(whole, (term, hits) => uses.set(term, hits));
    usesOfWholes.set(whole, uses);
    const share = (countBelow(whole, to) - countBelow(whole, from)) / whole.length;
    let best = -Infinity;
    survey(
      rows.filter((row) => whole[countBelow(whole, row)] === row),
      (term, hits) => {
        if (uses.has(term)) best = Math.max(best, surprise(hits, uses.get(term)!, share));
      },
    );
    return best;
  };

  return (rows, whole) => {
    const [first, last] = periodOf(rows.map((row) => steps[row]));
    const [from, to] = [countBelow(steps, steps[rows[first]]), countBelow(steps, steps[rows[last]] + 1)];
    const during = rows.subarray(countBelow(rows, from), countBelow(rows, to));
    const share = (to - from) / steps.length;
    const within = whole ? scoreWithin(whole, during, from, to) : Infinity;
    const flare = { score: -Infinity, within, observed: during.length, expected: rows.length * share };
    survey(during, (term, hits) => {
      const score = surprise(hits, frequencies[term], share);
      if (score <= flare.score) return;
      flare.score = score;
      flare.expected = (during.length * frequencies[term] * share) / hits;
    });
    return flare;
  };
}
