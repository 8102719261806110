import { DAY } from '../clock';
import type { Precision } from '../corpus';

export interface WrittenDate {
  /** The wall-clock time as written, in milliseconds: read it with `Date`'s UTC methods. */
  time: number;
  precision: Precision;
  /** Minutes east of UTC, if the date says. */
  zoneMinutes?: number;
}

const FOUR_CENTURIES = 146_097 * DAY;

/** Undefined if the calendar has no such day. */
export function calendarDate(year: number, month?: number, day?: number): WrittenDate | undefined {
  const precision = month === undefined ? 'year' : day === undefined ? 'month' : 'day';
  month ??= 1;
  day ??= 1;
  if (!(year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1)) return undefined;
  // `Date.UTC` takes years under 100 for 19xx; the calendar repeats every 400 years.
  const later = Date.UTC(year + 400, month - 1, day);
  if (day > 28 && !(later < Date.UTC(year + 400, month))) return undefined;
  return { time: later - FOUR_CENTURIES, precision };
}

export interface TimeOfDay {
  milliseconds: number;
  zoneMinutes?: number;
}

export function atTime(date: WrittenDate | undefined, time: TimeOfDay | undefined): WrittenDate | undefined {
  if (!date || !time) return date;
  if (date.precision !== 'day' || Number.isNaN(time.milliseconds)) return undefined;
  return { time: date.time + time.milliseconds, precision: 'time', zoneMinutes: time.zoneMinutes };
}

/** NaN if no clock shows that time. 24:00 is the end of the day. */
export function clockTime(hours: number, minutes: number, seconds: number): number {
  const milliseconds = Math.floor(((hours * 60 + minutes) * 60 + seconds) * 1000 + 1e-4);
  return minutes < 60 && seconds < 61 && milliseconds <= DAY ? milliseconds : NaN;
}

export function offsetMinutes(sign: string, hours: string, minutes: string = '0'): number {
  const offset = 60 * Number(hours) + Number(minutes);
  return sign === '+' ? offset : 0 - offset;
}
