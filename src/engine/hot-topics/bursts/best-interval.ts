import type { Measure } from './measure';

/** Rounding may put a bound a hair under the score that it stands for. */
const SLACK = 1e-6;

/** One word's uses: entry i is the i-th step of the clock on which it occurs. */
export interface Occurrences {
  length: number;
  /** Documents with the word before each of those steps, and after the last one. */
  hitsBefore: Int32Array;
  /** Documents without the word before each step, and up to its end. */
  missesBefore: Int32Array;
  missesThrough: Int32Array;
}

export interface Interval {
  /** Positions in the occurrences, both included. */
  first: number;
  last: number;
  score: number;
}

/**
 * The interval with the highest score, or nothing if that is not above 0 or is under `floor`. Of equal
 * intervals, the one that starts and then ends first.
 *
 * Branch and bound. An interval that starts in one run of occurrences and ends in another has at most
 * the hits of the widest such interval and at least the misses of the narrowest, which bounds its score.
 */
export function bestInterval(
  occurrences: Occurrences,
  measure: Measure,
  floor: number,
): Interval | undefined {
  const { hitsBefore, missesBefore, missesThrough } = occurrences;
  let best: Interval | undefined;
  let needed = Math.max(floor, 2 * SLACK);

  const boundOf = (firstLow: number, firstHigh: number, lastLow: number, lastHigh: number): number =>
    firstLow > lastHigh
      ? 0
      : SLACK +
        measure.bound(
          hitsBefore[lastHigh + 1] - hitsBefore[firstLow],
          Math.max(0, missesThrough[lastLow] - missesBefore[firstHigh]),
        );

  const consider = (first: number, last: number): void => {
    const score = measure.score(
      hitsBefore[last + 1] - hitsBefore[first],
      missesThrough[last] - missesBefore[first],
    );
    if (score < needed) return;
    if (best?.score === score && (best.first - first || best.last - last) < 0) return;
    best = { first, last, score };
    needed = score;
  };

  const search = (firstLow: number, firstHigh: number, lastLow: number, lastHigh: number): void => {
    if (firstLow === firstHigh && lastLow === lastHigh) return consider(firstLow, lastLow);
    // The longer run is halved; the more promising half goes first, to raise the bar for the other.
    const byFirst = firstHigh - firstLow >= lastHigh - lastLow;
    const firstCut = (firstLow + firstHigh) >> 1;
    const lastCut = (lastLow + lastHigh) >> 1;
    const earlyFirstHigh = byFirst ? firstCut : firstHigh;
    const earlyLastHigh = byFirst ? lastHigh : lastCut;
    const lateFirstLow = byFirst ? firstCut + 1 : firstLow;
    const lateLastLow = byFirst ? lastLow : lastCut + 1;
    const early = boundOf(firstLow, earlyFirstHigh, lastLow, earlyLastHigh);
    const late = boundOf(lateFirstLow, firstHigh, lateLastLow, lastHigh);
    if (early >= late && early >= needed) search(firstLow, earlyFirstHigh, lastLow, earlyLastHigh);
    if (late >= needed) search(lateFirstLow, firstHigh, lateLastLow, lastHigh);
    if (early < late && early >= needed) search(firstLow, earlyFirstHigh, lastLow, earlyLastHigh);
  };

  const end = occurrences.length - 1;
  if (boundOf(0, end, 0, end) >= needed) search(0, end, 0, end);
  return best;
}
