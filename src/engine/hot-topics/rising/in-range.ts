import type { Series, TimeRange } from '../../summaries/series';
import { isRising } from './rising';

const expanded = new WeakMap<Series, Float64Array>();

/** One time for each document, rising. */
function timesOf(series: Series): Float64Array {
  if (!expanded.has(series)) {
    const { times, before } = series;
    const all = new Float64Array(before[times.length]);
    times.forEach((time, moment) => all.fill(time, before[moment], before[moment + 1]));
    expanded.set(series, all);
  }
  return expanded.get(series)!;
}

/** `isRising` from what the page holds. */
export function isRisingIn(topic: Series, volume: Series, range: TimeRange): boolean {
  return isRising(timesOf(topic), timesOf(volume), range);
}
