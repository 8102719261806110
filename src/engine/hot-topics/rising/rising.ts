import { countBelow } from '../../numbers/count-below';
import type { TimeRange } from '../../summaries/series';

/** A topic's life begins when this share of its documents have come, so that a stray early one does not count. */
const ONSET_SHARE = 0.1;
/** The share of its life that is "now". */
const LATE_SHARE = 1 / 3;
/** A young topic is compared with at least this share of the corpus. */
const LEAST_PAST = 0.15;
const FEWEST_LATE = 3;
/** The log likelihood ratio that growth must pass: about one time in a hundred by chance. */
const LEAST_EVIDENCE = 3;
/** A topic has stopped once this many documents were due and none came. */
const MOST_MISSED = 3;

/**
 * Whether a topic is still growing at the end of a range of time:
 * its share of the corpus is now no lower than earlier in its life, clearly higher than over the recent
 * past, and it has not fallen silent. `corpusTimes` must be in rising order, and include the topic's.
 */
export function isRising(
  topicTimes: ArrayLike<number>,
  corpusTimes: Float64Array,
  [from, to]: TimeRange = [-Infinity, Infinity],
): boolean {
  const times = Float64Array.from(topicTimes).sort();
  const [topicEnd, corpusEnd] = [countBelow(times, to), countBelow(corpusTimes, to)];
  if (topicEnd - countBelow(times, from) < FEWEST_LATE) return false;
  const since = (time: number): { hits: number; volume: number } => ({
    hits: topicEnd - countBelow(times, time),
    volume: corpusEnd - countBelow(corpusTimes, time),
  });
  const lastRows = (volume: number): ReturnType<typeof since> =>
    since(corpusTimes[Math.max(0, corpusEnd - Math.ceil(volume))]);

  const life = since(times[Math.floor(ONSET_SHARE * topicEnd)]);
  const late = lastRows(LATE_SHARE * life.volume);
  const past = lastRows(Math.max(life.volume, LEAST_PAST * corpusTimes.length, late.volume / LATE_SHARE));
  if (late.hits < FEWEST_LATE || late.hits * life.volume < life.hits * late.volume) return false;

  const silence = corpusEnd - countBelow(corpusTimes, times[topicEnd - 1] + 1);
  if (silence * late.hits > MOST_MISSED * late.volume) return false;

  const part = (hits: number, volume: number): number => (hits > 0 ? hits * Math.log(hits / volume) : 0);
  const evidence =
    part(late.hits, late.volume) +
    part(past.hits - late.hits, past.volume - late.volume) -
    part(past.hits, past.volume);
  return late.hits * past.volume > past.hits * late.volume && Math.fround(evidence) > LEAST_EVIDENCE;
}
