import type { DateOrder } from '../choices';
import { isNumber, numericDate } from './numeric-date';
import { splitTime } from './time-of-day';
import { ERAS, IDLE_WORDS, MONTH_NUMBERS } from './words';
import { atTime, calendarDate, clockTime, offsetMinutes, type WrittenDate } from './written-date';

/** A date such as 01/02/03, in each order in which it is a day of the calendar. */
export interface OrderedDate {
  readings: Partial<Record<DateOrder, WrittenDate>>;
}

export type ParsedDate = WrittenDate | OrderedDate | undefined;

const LONGEST_DATE = 80;
const CENTURY_PIVOT = 50;
const ISO =
  /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d(?:\.\d+)?))?(?:(Z)|([+-])(0\d|1[0-4]):?([0-5]\d))?)?$/;
/** "(Japan Standard Time)", "(日)", "[Asia/Tokyo]", "America/New_York", "日曜日". */
const REMARKS = /\([^()]*\)|\[[^[\]]*\]|(?<=\d )[a-z]{4,}\/[a-z_/]{4,}$|[月火水木金土日]曜日?|西暦/g;
const ODDITIES: [RegExp, string][] = [
  // A spreadsheet's mark for text, and .NET's wrapping of a Unix time.
  [/^'|^="(.*)"$|^\/Date\((-?\d+)(?:[+-]\d{4})?\)\/$/, '$1$2'],
  // Cameras, and web servers' logs.
  [/^(\d{4}):(\d\d):(\d\d)/, '$1-$2-$3'],
  [/(\/\d{4}):/, '$1 '],
  // XML gives a zone to a plain day.
  [/^(\d{4}-\d\d-\d\d)(?:Z|\+\d\d:\d\d)$/, '$1'],
];
const ERA_YEAR = /^(明治?|大正?|昭和?|平成?|令和?|[mtshr])\.? ?(元|\d\d?)(?= ?[年./-])/;
const KANJI_DIGITS = '〇一二三四五六七八九';

function fromKanji(numeral: string): string {
  const digits = (part: string): string => part.replace(/./g, (digit) => String(KANJI_DIGITS.indexOf(digit)));
  const [tens, ones] = numeral.split('十');
  return ones === undefined ? digits(tens) : (digits(tens) || '1') + (digits(ones) || '0');
}

function tidy(text: string): string {
  if (/[^ -~]/.test(text)) {
    text = text
      .normalize('NFKD')
      .replace(/[\u0300-\u036f\p{Cf}]/gu, '')
      .normalize('NFC')
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/[〇一二三四五六七八九十]+/g, fromKanji);
  }
  for (const [oddity, usual] of ODDITIES) text = text.replace(oddity, usual);
  return text
    .toLowerCase()
    .replace(REMARKS, ' ')
    .replace(/[\s·・]+/g, ' ')
    .trim();
}

function yearOf(digits: string): number {
  if (digits.length === 2) return +digits + (+digits < CENTURY_PIVOT ? 2000 : 1900);
  return digits.length === 4 ? +digits : NaN;
}

function withMonthName(month: number, numbers: string[], text: string): WrittenDate | undefined {
  const [first, second] = numbers;
  // Spreadsheets write a month as Jan-24, whereas "Jan 24" is a day without its year.
  if (numbers.length === 1)
    return first.length === 4 || /[a-z](-| ?')\d\d$/.test(text)
      ? calendarDate(yearOf(first), month)
      : undefined;
  if (numbers.length !== 2) return undefined;
  return first.length === 4
    ? calendarDate(+first, month, +second)
    : calendarDate(yearOf(second), month, +first);
}

function ofNumbers(numbers: string[], isYearFirst: boolean): ParsedDate {
  const [first, second, third] = numbers;
  if (numbers.length === 0 || numbers.length > 3) return undefined;
  if (isYearFirst || first.length === 4) {
    const [, month, day] = numbers.map(Number);
    return calendarDate(yearOf(first), month, day);
  }
  if (numbers.length === 1) return first.length === 8 ? numericDate(first) : undefined;
  if (numbers.length === 2) return second.length === 4 ? calendarDate(+second, +first) : undefined;
  return {
    readings: {
      dmy: calendarDate(yearOf(third), +second, +first),
      mdy: calendarDate(yearOf(third), +first, +second),
      ymd: calendarDate(yearOf(first), +second, +third),
    },
  };
}

function parseDay(written: string): ParsedDate {
  const text = written.replace(ERA_YEAR, (_, era: string, year: string) =>
    String(ERAS.get(era)! + (year === '元' ? 1 : +year)),
  );
  // WordPress dates a draft "30 Nov -0001".
  if (/[^\p{L}\d ,./'_-]| -\d{4}/u.test(text)) return undefined;
  const numbers = text.match(/\d+/g) ?? [];
  let month: number | undefined;
  for (const word of text.replace(/年度?|[月日년월일]/g, ' ').match(/\p{L}+/gu) ?? []) {
    // The last wins, since "mar" is also a Tuesday.
    if (MONTH_NUMBERS.has(word)) month = MONTH_NUMBERS.get(word);
    else if (!IDLE_WORDS.has(word) && word !== 'utc' && word !== 'gmt') return undefined;
  }
  return month ? withMonthName(month, numbers, text) : ofNumbers(numbers, /^\d+ ?[年년]/.test(text));
}

function parseIso(match: RegExpExecArray): WrittenDate | undefined {
  const [, year, month, day, hours, minutes, seconds = 0, utc, sign, zoneHours, zoneMinutes] = match;
  const date = calendarDate(+year, +month, +day);
  if (!hours) return date;
  return atTime(date, {
    milliseconds: clockTime(+hours, +minutes, +seconds),
    zoneMinutes: utc ? 0 : sign ? offsetMinutes(sign, zoneHours, zoneMinutes) : undefined,
  });
}

/**
 * One date in any supported spelling, with no regard to the machine's zone, locale or clock.
 * `epochRate` is the ticks per second of a column of Unix times.
 */
export function parseDate(written: string, epochRate?: number): ParsedDate {
  if (written.length > LONGEST_DATE) return undefined;
  const iso = ISO.exec(written);
  if (iso) return parseIso(iso);
  if (isNumber(written)) return numericDate(written, epochRate);
  if (!/[\p{Nd}年]/u.test(written)) return undefined;
  const text = tidy(written);
  if (isNumber(text)) return numericDate(text, epochRate);

  const [rest, time] = splitTime(text);
  const day = parseDay(rest);
  if (!day || !('readings' in day)) return atTime(day, time);
  const [dmy, mdy, ymd] = [day.readings.dmy, day.readings.mdy, day.readings.ymd].map((one) =>
    atTime(one, time),
  );
  return (dmy ?? mdy ?? ymd) ? { readings: { dmy, mdy, ymd } } : undefined;
}

export function isTimeOfDay(written: string): boolean {
  if (written.length > LONGEST_DATE) return false;
  const [rest, time] = splitTime(tidy(written));
  return time !== undefined && rest === '';
}
