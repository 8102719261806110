import { DAY } from '../clock';
import { atTime, calendarDate, clockTime, type WrittenDate } from './written-date';

const NUMBER = /^-?\d{1,19}(?:[.,]\d{1,20})?$|^\d\.\d{7,17}e\+?\d\d?$/i;
const COMPACT = /^(1[5-9]\d\d|2\d{3}|9999)(\d\d)(?:(\d\d)(?:(\d\d)(\d\d)(\d\d)?)?)?(?:\.0+)?$/;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const DAYS_TO_1904 = 1462;
/** In milliseconds: more than floating point loses, less than any clock shows. */
const ROUNDING_SLACK = 1e-3;
const FIRST_TIME = calendarDate(1)!.time;
const LAST_TIME = Date.UTC(10_000, 0);

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

function valueOf(text: string): number {
  return Number(text.replace(',', '.'));
}

function isSerial(value: number): boolean {
  return value >= 10_000 && value < 100_000;
}

/** A serial day that counts from 1904, as the usual system writes it. Any other text stays as it is. */
export function serialFrom1904(text: string): string {
  const serial = valueOf(text) + DAYS_TO_1904;
  return isNumber(text) && isSerial(valueOf(text)) ? String(serial) : text;
}

function compactDate(text: string): WrittenDate | undefined {
  const [, year, month, day, hours, minutes, seconds = 0] = COMPACT.exec(text) ?? [];
  if (!year || (hours && !seconds && year > '2099')) return undefined;
  const date = calendarDate(+year, +month, day ? +day : undefined);
  return hours ? atTime(date, { milliseconds: clockTime(+hours, +minutes, +seconds) }) : date;
}

/** Ticks per second, if the number has the size of a Unix time: seconds, or thousandths of the unit before. */
export function epochRate(text: string): number | undefined {
  if (!isNumber(text) || compactDate(text)) return undefined;
  const size = Math.abs(valueOf(text));
  return [1, 1e3, 1e6, 1e9].find((rate) => size >= 1e8 * rate && size < 1e10 * rate);
}

/**
 * A year, 20240107, a spreadsheet's serial day or a Unix time. In a column of Unix times, `columnRate` makes
 * every number one, however small.
 */
export function numericDate(text: string, columnRate?: number): WrittenDate | undefined {
  const value = valueOf(text);
  const rate = epochRate(text) ?? columnRate;
  if (rate) {
    const time = Math.floor((value / rate) * 1000 + ROUNDING_SLACK);
    return time >= FIRST_TIME && time < LAST_TIME ? { time, precision: 'time', zoneMinutes: 0 } : undefined;
  }
  if (value >= 1000 && value < 10_000) {
    const [year, fraction = '0'] = text.split(/[.,]/);
    return +fraction === 0 ? calendarDate(+year) : calendarDate(+year, +fraction);
  }
  if (isSerial(value)) {
    const time = SPREADSHEET_EPOCH + Math.round((value * DAY) / 1000) * 1000;
    return { time, precision: Number.isInteger(value) ? 'day' : 'time' };
  }
  return compactDate(text);
}
