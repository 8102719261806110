import { sharedArray } from '../../runtime/shared-array';
import type { CorpusChoices, DateOrder } from '../choices';
import { DAY, MINUTE, PRECISIONS } from '../clock';
import type { Calendar } from '../corpus';
import { forEachString, sampleStrings, stringAt, type StringColumn } from '../string-column';
import { OrderEvidence } from './date-order';
import { epochRate } from './numeric-date';
import { parseDate, type OrderedDate, type ParsedDate } from './parse-date';
import type { WrittenDate } from './written-date';

export interface Dates extends Calendar {
  /** Wall-clock milliseconds in the column's zone; NaN where a cell is no date. */
  times: Float64Array;
  dateOrder: DateOrder | null;
}

const NO_ZONE = 0x7fff;

/** Ties go to the value that came first. */
function commonest<Value>(values: Iterable<Value>): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

/** Reads a whole column one way: one order of day and month, one zone. */
export function readDates(
  cells: StringColumn,
  columnName: string,
  given: Partial<Pick<CorpusChoices, 'dateOrder' | 'zoneMinutes'>> = {},
): Dates {
  const times = sharedArray(Float64Array, cells.offsets.length - 1).fill(NaN);
  const zones = new Int16Array(times.length).fill(NO_ZONE);
  let finest = 0;
  const keep = (date: WrittenDate | undefined, row: number): void => {
    if (!date) return;
    times[row] = date.time;
    zones[row] = date.zoneMinutes ?? NO_ZONE;
    if (date.precision !== PRECISIONS[finest]) finest = Math.max(finest, PRECISIONS.indexOf(date.precision));
  };

  const rate = commonest(sampleStrings(cells).map(epochRate));
  let latestText = '';
  let latest: ParsedDate;
  // Files are mostly in order of time, so neighbours often bear the same date.
  const parse = (text: string): ParsedDate =>
    text === latestText ? latest : (latest = parseDate((latestText = text), rate));

  const evidence = new OrderEvidence();
  const waiting: number[] = [];
  forEachString(cells, (text, row) => {
    const date = parse(text);
    if (!date || !('readings' in date)) return keep(date, row);
    if (given.dateOrder) return keep(date.readings[given.dateOrder], row);
    evidence.add(date, text);
    waiting.push(row);
  });
  const dateOrder = given.dateOrder ?? (waiting.length > 0 ? evidence.decide(columnName) : null);
  for (const row of waiting) keep((parse(stringAt(cells, row)) as OrderedDate).readings[dateOrder!], row);

  const ownZone = commonest(zones.filter((zone) => zone !== NO_ZONE)) ?? 0;
  const { zoneMinutes = ownZone } = given;
  const hasTimes = (): boolean =>
    times.some((time) => time !== Math.floor(time / DAY) * DAY && !Number.isNaN(time));
  // Programs add 00:00:00 to plain days, and summer time must not move those to the evening before.
  if (zoneMinutes !== ownZone || (PRECISIONS[finest] === 'time' && hasTimes())) {
    for (let row = 0; row < times.length; row++)
      if (zones[row] !== NO_ZONE) times[row] += (zoneMinutes - zones[row]) * MINUTE;
  }
  const precision = PRECISIONS[finest] === 'time' && !hasTimes() ? 'day' : PRECISIONS[finest];
  return { times, zoneMinutes, precision, dateOrder };
}
