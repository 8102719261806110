import { DAY } from '../clock';
import type { Precision } from '../corpus';
import { calendarDate } from './written-date';

const YEAR_DAYS = 366;
const UNIT_DAYS: Record<Precision, number> = { year: YEAR_DAYS, month: 31, day: 1, time: 1 };

/** What programs write for "no date": the zero or the end of their own count of time. */
const PLACEHOLDERS = [
  [1, 1, 1], [1601, 1, 1], [1753, 1, 1], [1899, 12, 31], [1904, 1, 1], [1970, 1, 1], [1980, 1, 1],
  [2038, 1, 19], [2099, 12, 31], [2999, 12, 31], [9999, 1, 1], [9999, 12, 31],
].map(([year, month, day]) => calendarDate(year, month, day)!.time / DAY); // prettier-ignore

/** At most this share of the rows at either end can be strays. */
const MOST_STRAYS = 0.02;
/** A lone stray lies this many times the others' span away. Several vouch for each other, up to a point. */
const SPANS_AWAY = 4;
const MOST_WITNESSES = 5;
/** The fewer the rows, the less a gap means: it must exceed a century divided by their number. */
const CENTURY_DAYS = 36_525;
const LEAST_GAP_DAYS = 60;

function countDistinct(sorted: Int32Array): number {
  let distinct = 0;
  for (let at = 0; at < sorted.length; at++) if (sorted[at] !== sorted[at - 1]) distinct++;
  return distinct;
}

/** However many rows bear a placeholder, it is wild if it lies well outside the other dates. */
function withoutPlaceholders(days: Int32Array): Int32Array {
  const isPlaceholder = (day: number): boolean => PLACEHOLDERS.some((other) => Math.abs(day - other) <= 1);
  let from = 0;
  let to = days.length;
  while (from < to && isPlaceholder(days[from])) from++;
  while (from < to && isPlaceholder(days[to - 1])) to--;
  if (from === to) return days;
  const usualGap = (days[to - 1] - days[from]) / Math.max(1, countDistinct(days.subarray(from, to)) - 1);
  const reach = Math.max(YEAR_DAYS, SPANS_AWAY * usualGap);
  while (from > 0 && days[from] - days[from - 1] <= reach) from--;
  while (to < days.length && days[to] - days[to - 1] <= reach) to++;
  return days.subarray(from, to);
}

/** Grows outwards from the bulk of the dates, so a long thin tail is taken in step by step. */
function withoutStrays(days: Int32Array, unitDays: number): Int32Array {
  const { length } = days;
  let first = Math.max(Math.min(2, Math.floor(length / 5)), Math.floor(MOST_STRAYS * length));
  let last = length - 1 - first;
  const leastGap = Math.max(LEAST_GAP_DAYS, CENTURY_DAYS / length);
  const isBridged = (gap: number, beyond: Int32Array): boolean => {
    const reach = SPANS_AWAY * (days[last] - days[first] + unitDays);
    if (gap <= Math.max(leastGap, reach)) return true;
    return gap <= reach * Math.min(countDistinct(beyond), MOST_WITNESSES);
  };
  for (;;) {
    if (first > 0 && isBridged(days[first] - days[first - 1], days.subarray(0, first))) first--;
    else if (last < length - 1 && isBridged(days[last + 1] - days[last], days.subarray(last + 1))) last++;
    else return days.subarray(first, last + 1);
  }
}

/** The period outside which a date is wild: from `start`, up to but not including `end`. NaNs are ignored. */
export function tamePeriod(times: Float64Array, precision: Precision): [start: number, end: number] {
  const days = new Int32Array(times.length);
  let length = 0;
  for (let row = 0; row < times.length; row++)
    if (!Number.isNaN(times[row])) days[length++] = Math.floor(times[row] / DAY);
  if (length === 0) return [-Infinity, Infinity];
  const tame = withoutStrays(withoutPlaceholders(days.subarray(0, length).sort()), UNIT_DAYS[precision]);
  return [tame[0] * DAY, (tame[tame.length - 1] + 1) * DAY];
}
