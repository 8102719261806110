import type { Calendar, Precision } from './corpus';

/** From coarse to fine. */
export const PRECISIONS = ['year', 'month', 'day', 'time'] as const;

export const TIME_UNITS = ['hour', 'day', 'month', 'year'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const TWO_WEEKS = 14 * DAY;

/** Time as the methods count it: whole steps from the corpus's first. */
export interface Clock {
  unit: TimeUnit;
  /** The first step, in units since 1970. */
  origin: number;
  /** The length of the whole period, both ends included: the papers' T. */
  length: number;
}

function unitsSinceEpoch(time: number, unit: TimeUnit): number {
  if (unit === 'hour') return Math.floor(time / HOUR);
  if (unit === 'day') return Math.floor(time / DAY);
  const date = new Date(time);
  const years = date.getUTCFullYear() - 1970;
  return unit === 'year' ? years : 12 * years + date.getUTCMonth();
}

function naturalUnit(precision: Precision, span: number): TimeUnit {
  if (precision !== 'time') return precision;
  return span < TWO_WEEKS ? 'hour' : 'day';
}

export function timeExtent(times: ArrayLike<number>): [first: number, last: number] {
  let first = Infinity;
  let last = -Infinity;
  for (let at = 0; at < times.length; at++) {
    first = Math.min(first, times[at]);
    last = Math.max(last, times[at]);
  }
  return [first, last];
}

export function clockOf(times: ArrayLike<number>, precision: Precision, chosenUnit?: TimeUnit): Clock {
  const [first, last] = timeExtent(times);
  const unit = chosenUnit ?? naturalUnit(precision, last - first);
  const origin = unitsSinceEpoch(first, unit);
  return { unit, origin, length: unitsSinceEpoch(last, unit) - origin + 1 };
}

export function stepOf(clock: Clock, time: number): number {
  return unitsSinceEpoch(time, clock.unit) - clock.origin;
}

/** The moment at which a step begins. */
export function startOfStep({ unit, origin }: Clock, step: number): number {
  const units = origin + step;
  if (unit === 'hour') return units * HOUR;
  if (unit === 'day') return units * DAY;
  return Date.UTC(1970, unit === 'year' ? 12 * units : units);
}

/** "+09:00". */
export function zoneOffset(zoneMinutes: number): string {
  return (zoneMinutes < 0 ? '-' : '+') + new Date(Math.abs(zoneMinutes) * MINUTE).toISOString().slice(11, 16);
}

const ISO_LENGTH = { year: 4, month: 7, day: 10 };

/** ISO 8601 in the corpus's zone, no finer than the dates were written. */
export function isoDate(time: number, { precision, zoneMinutes }: Calendar): string {
  const iso = new Date(time).toISOString();
  if (precision !== 'time') return iso.slice(0, ISO_LENGTH[precision]);
  return iso.replace(/(\.000)?Z$/, zoneMinutes === 0 ? 'Z' : zoneOffset(zoneMinutes));
}
