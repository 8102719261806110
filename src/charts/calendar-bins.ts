import { utcDay, utcHour, utcMinute, utcMonday, utcMonth, utcYear, type TimeInterval } from 'd3';
import { DAY, HOUR, MINUTE } from '../engine/corpus/clock';
import type { Precision } from '../engine/corpus/corpus';
import type { TimeFrame } from '../engine/summaries/corpus-summary';
import { countWithin, type Series, type TimeRange } from '../engine/summaries/series';
import { count as formatCount } from '../messages/catalogue';

const MONTH = 30 * DAY;
const YEAR = 365 * DAY;

const SIZES = [
  { name: 'minute', length: MINUTE, interval: utcMinute, precision: 'time' },
  { name: 'tenMinutes', length: 10 * MINUTE, interval: utcMinute.every(10)!, precision: 'time' },
  { name: 'hour', length: HOUR, interval: utcHour, precision: 'time' },
  { name: 'sixHours', length: 6 * HOUR, interval: utcHour.every(6)!, precision: 'time' },
  { name: 'day', length: DAY, interval: utcDay, precision: 'day' },
  { name: 'week', length: 7 * DAY, interval: utcMonday, precision: 'day' },
  { name: 'month', length: MONTH, interval: utcMonth, precision: 'month' },
  { name: 'quarter', length: 3 * MONTH, interval: utcMonth.every(3)!, precision: 'month' },
  { name: 'year', length: YEAR, interval: utcYear, precision: 'year' },
  { name: 'twoYears', length: 2 * YEAR, interval: utcYear.every(2)!, precision: 'year' },
  { name: 'fiveYears', length: 5 * YEAR, interval: utcYear.every(5)!, precision: 'year' },
  { name: 'decade', length: 10 * YEAR, interval: utcYear.every(10)!, precision: 'year' },
  { name: 'century', length: 100 * YEAR, interval: utcYear.every(100)!, precision: 'year' },
] as const satisfies { name: string; length: number; interval: TimeInterval; precision: Precision }[];

const SHORTEST: Record<Precision, number> = { time: MINUTE, day: DAY, month: MONTH, year: YEAR };
const NARROWEST_BAR = 3.5;

export interface Bins {
  size: (typeof SIZES)[number]['name'];
  /** How finely a bin's dates should be written. */
  precision: Precision;
  ranges: TimeRange[];
}

/** The shortest bin that this corpus's dates allow. */
export function finestBin(frame: Pick<TimeFrame, 'precision' | 'grain'>): number {
  return Math.max(SHORTEST[frame.precision], frame.grain);
}

/** Whole calendar units that cover the range: the finest whose bars can be seen in `width` pixels. */
export function calendarBins(
  frame: Pick<TimeFrame, 'precision' | 'grain'>,
  [start, end]: TimeRange,
  width: number,
): Bins {
  const shortest = Math.max(finestBin(frame), ((end - start) * NARROWEST_BAR) / width);
  const { name, interval, precision } =
    SIZES.find(({ length }) => length >= shortest) ?? SIZES[SIZES.length - 1];
  const starts = interval.range(interval.floor(new Date(start)), new Date(end));
  return { size: name, precision, ranges: starts.map((from) => [+from, +interval.offset(from)]) };
}

export type Measure = 'count' | 'share';

/** A series' documents in each bin, or their share of all that the bin holds. */
export function binValues(series: Series, { ranges }: Bins, measure: Measure, volume: Series): number[] {
  return ranges.map((range) => {
    const count = countWithin(series, range);
    return measure === 'count' || count === 0 ? count : count / countWithin(volume, range);
  });
}

const shares = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });

export function formatMeasure(value: number, measure: Measure): string {
  return measure === 'share' ? shares.format(value) : formatCount(value);
}
