import { HOUR, MINUTE, timeExtent, DAY } from '../corpus/clock';
import { firstAtLeast } from '../numbers/lists';

/** From `start` up to, but not including, `end`, as in `Corpus.times`. */
export type TimeRange = readonly [start: number, end: number];

/** Documents over time, compact enough for the page, from which a chart can count any calendar bin. */
export interface Series {
  /** The moments that have documents, rising. */
  times: Float64Array;
  /** How many documents come before each of those moments, and then the total. */
  before: Uint32Array;
}

/** The finest bin that a chart of this corpus may draw: a series has at most some tens of thousands of moments. */
export function grainOf(times: ArrayLike<number>): number {
  const [first, last] = timeExtent(times);
  const span = last - first;
  if (span <= 14 * DAY) return MINUTE;
  return span <= 1500 * DAY ? HOUR : DAY;
}

export function seriesOf(times: Float64Array, grain: number, documents?: Uint32Array): Series {
  const sorted = new Float64Array(documents?.length ?? times.length);
  let isInOrder = true;
  for (let at = 0; at < sorted.length; at++) {
    sorted[at] = Math.floor(times[documents ? documents[at] : at] / grain) * grain;
    if (at > 0 && sorted[at] < sorted[at - 1]) isInOrder = false;
  }
  if (!isInOrder) sorted.sort();
  const before = new Uint32Array(sorted.length + 1);
  let moments = 0;
  for (let at = 0; at < sorted.length; at++) {
    if (moments > 0 && sorted[at] === sorted[moments - 1]) continue;
    sorted[moments] = sorted[at];
    before[moments++] = at;
  }
  before[moments] = sorted.length;
  return { times: sorted.slice(0, moments), before: before.slice(0, moments + 1) };
}

export function countBefore({ times, before }: Series, time: number): number {
  return before[firstAtLeast(times, time, 0, times.length)];
}

export function countWithin(series: Series, [start, end]: TimeRange): number {
  return countBefore(series, end) - countBefore(series, start);
}

export function documentsWithin(
  times: Float64Array,
  documents: Uint32Array,
  [start, end]: TimeRange,
): Uint32Array {
  return documents.filter((document) => times[document] >= start && times[document] < end);
}
