import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { problemOf } from '../../../testing/reading';
import { isoDate } from '../clock';
import { stringColumn } from '../string-column';
import { parseDate } from './parse-date';
import { readDates } from './read-dates';

function read(cells, given) {
  const dates = readDates(stringColumn(cells), 'date', given);
  return Array.from(dates.times, (time) => (Number.isNaN(time) ? undefined : isoDate(time, dates)));
}

test.each([
  ['2024-01-07T07:05:09.250+0530', '2024-01-07T07:05:09.250+05:30'],
  ['2024-01-07 07:05:09.123456+09', '2024-01-07T07:05:09.123+09:00'],
  ['2024-01-07 07:05:09 UTC', '2024-01-07T07:05:09Z'],
  ['2024-01-07 07:05:09 -0800', '2024-01-07T07:05:09-08:00'],
  ['2024-01-07T07:05+01:00[Europe/Paris]', '2024-01-07T07:05:00+01:00'],
  ['2024-01-07t07:05:09z', '2024-01-07T07:05:09Z'],
  ['2024-01-07T07', '2024-01-07T07:00:00Z'],
  ['2024-01-07+09:00', '2024-01-07'],
  ['2024-01-07 00:00:00', '2024-01-07'],
  ['2024-01-06 24:00', '2024-01-07'],
  ['20240107T070509Z', '2024-01-07T07:05:09Z'],
  ['202401070705', '2024-01-07T07:05:00Z'],
  ['20240107.0', '2024-01-07'],
  ['2024:01:07 07:05:09', '2024-01-07T07:05:09Z'],
  ['Sun, 7 Jan 2024 07:05:09 -0500 (EST)', '2024-01-07T07:05:09-05:00'],
  ['Sun, 07 Jan 24 07:05 PST', '2024-01-07T07:05:00-08:00'],
  ['Sun Jan 07 07:05:09 +0000 2024', '2024-01-07T07:05:09Z'],
  ['Sun Jan  7 07:05:09 JST 2024', '2024-01-07T07:05:09+09:00'],
  ['Sun Jan 07 2024 07:05:09 GMT+0900 (Japan Standard Time)', '2024-01-07T07:05:09+09:00'],
  ['7:05 PM · Jan 7, 2024', '2024-01-07T19:05:00Z'],
  ['Sunday, January 7th, 2024 at 12:05\u202fa.m.', '2024-01-07T00:05:00Z'],
  ['Sept. 7, 2024 3pm', '2024-09-07T15:00:00Z'],
  ['12:05 August 7 2024', '2024-08-07T12:05:00Z'],
  ['7 Oct 2024 - 14:30', '2024-10-07T14:30:00Z'],
  ['07/Jan/2024:07:05:09 +0000', '2024-01-07T07:05:09Z'],
  ['07JAN2024', '2024-01-07'],
  ['7. März 2024', '2024-03-07'],
  ['mar., 7 de mayo de 2024', '2024-05-07'],
  ['1er août 2024 à 14h30', '2024-08-01T14:30:00Z'],
  ['27.1.2024 14.30', '2024-01-27T14:30:00Z'],
  ['2024. 1. 7. 오후 3:05', '2024-01-07T15:05:00Z'],
  ['Jan-24', '2024-01'],
  ['March 1998', '1998-03'],
  ['03/2024', '2024-03'],
  ['202403', '2024-03'],
  ['1790', '1790'],
  ['2015.0', '2015'],
  ['45298', '2024-01-07'],
  ['45298,75', '2024-01-07T18:00:00Z'],
  ['1704611109.000200', '2024-01-07T07:05:09Z'],
  ['1704611109250000000', '2024-01-07T07:05:09.250Z'],
  ['/Date(1704611109000)/', '2024-01-07T07:05:09Z'],
  ['２０２４年１月７日（日） 午後３時５分', '2024-01-07T15:05:00Z'],
  ['2024年1月7日日曜日 午前0:30', '2024-01-07T00:30:00Z'],
  ['2024年01月07日15:05', '2024-01-07T15:05:00Z'],
  ['令和元年5月1日', '2019-05-01'],
  ['平成31年4月', '2019-04'],
  ['昭和六十四年一月七日', '1989-01-07'],
  ['R6.1.7', '2024-01-07'],
  ['H10/12/31', '1998-12-31'],
  ['2024年度', '2024'],
])('reads %s', (written, iso) => expect(read([written])).toEqual([iso]));

test.each([
  '', 'soon', '0', '12', '0000-00-00 00:00:00', '2023-02-29', '2024-13-01', '2024-01-07 25:00', 'Jan 7', '1月7日',
  '12:30', 'Mon, 30 Nov -0001 00:00:00 +0000', '1.70461E+09', '3 days ago', '31/31/2024', 'May', '090-1234-5678',
])('finds no date in "%s"', (written) => expect(read([written])).toEqual([undefined])); // prettier-ignore

describe('the order of day and month', () => {
  test.each([
    [['01/02/2024', '13/02/2024'], '2024-02-01'],
    [['01/02/2024', '02/13/2024'], '2024-01-02'],
    [['1.2.24', '28.10.24'], '2024-02-01'],
    [['1/2/98', '12/25/03'], '1998-01-02'],
    [['24/01/07', '24/10/28', '24/03/15'], '2024-01-07'],
    [['03/03/2024', '04/04/2024'], '2024-03-03'],
  ])('is settled by %j', (cells, first) => expect(read(cells)[0]).toBe(first));

  test.each([
    [['01/02/2024', '03/04/2024'], 'date-order-unclear'],
    [['01/02/24', '2024-01-31'], 'date-order-unclear'],
    [['13/02/2024', '02/13/2024', '01/02/2024'], 'date-order-mixed'],
  ])('is asked for by %j', async (cells, kind) =>
    expect(await problemOf(() => read(cells))).toMatchObject({ kind }),
  );

  test('is not swapped for one slip', () => {
    const dates = read(['02/13/2024', '01/02/2024', ...Array(40).fill('20/02/2024')]);
    expect(dates.slice(0, 2)).toEqual([undefined, '2024-02-01']);
  });
});

test('takes the zone that most dates carry, or the one given', () => {
  const cells = ['2024-01-07T23:30Z', '2024-01-08T09:00+09:00', '2024-01-09T09:00+09:00', '2024-01-10 10:00'];
  expect(read(cells)).toEqual(
    ['08T08:30', '08T09:00', '09T09:00', '10T10:00'].map((at) => `2024-01-${at}:00+09:00`),
  );
  expect(read(cells, { zoneMinutes: -60 })[0]).toBe('2024-01-07T22:30:00-01:00');
});

test('keeps days written as local midnights on their days across summer time', () => {
  const cells = ['2024-01-07T00:00+01:00', '2024-02-07T00:00+01:00', '2024-07-07T00:00+02:00'];
  expect(read(cells)).toEqual(['2024-01-07', '2024-02-07', '2024-07-07']);
});

test('reads every number in a column of Unix times as one', () => {
  expect(read(['1704611109', '1704611110', '20240107', '-86399']).slice(2)).toEqual([
    '1970-08-23T06:15:07Z',
    '1969-12-31T00:00:01Z',
  ]);
});

const format = (locale, options) => {
  const formatter = new Intl.DateTimeFormat(locale, { timeZone: 'UTC', ...options });
  return (date) => formatter.format(date);
};
const wide = (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
const [SECOND, DAY] = [1000, 86_400_000];
const withTime = (dateStyle) => ({ dateStyle, timeStyle: 'medium' });

// The platform's own formatters write the dates, so they are independent of the parser.
const SPELLINGS = [
  [(date) => date.toISOString(), SECOND],
  [(date) => date.toUTCString(), SECOND],
  [(date) => String(+date), SECOND],
  [(date) => String(date / 1000), SECOND],
  [(date) => String(date / DAY + 25_569), SECOND],
  [(date) => date.toISOString().slice(0, 10).replaceAll('-', ''), DAY],
  [(date) => wide(format('ja-JP', withTime('medium'))(date)), SECOND],
  [format('ja-JP', { ...withTime('full'), hour12: true }), SECOND],
  [format('ja-JP-u-ca-japanese', { dateStyle: 'long' }), DAY],
  [format('ja-JP-u-ca-japanese', { dateStyle: 'short' }), DAY],
  ...['short', 'medium', 'long', 'full'].flatMap((style) => [
    [format('en-US', withTime(style)), SECOND, 'mdy'],
    ...['en-GB', 'de', 'fr', 'es', 'it', 'pt-BR', 'nl'].map((locale) => [
      format(locale, withTime(style)),
      SECOND,
      'dmy',
    ]),
  ]),
];

test('a date in any supported spelling reads back', () => {
  const seconds = fc.integer({ min: Date.UTC(1978, 0) / 1000, max: Date.UTC(2049, 0) / 1000 });
  const property = fc.property(seconds, fc.constantFrom(...SPELLINGS), (second, [write, unit, dateOrder]) => {
    const time = Math.floor((second * 1000) / unit) * unit;
    const written = write(new Date(time));
    expect(readDates(stringColumn([written]), 'date', { dateOrder }).times[0], written).toBe(time);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('the parser never throws, and gives only real moments', () => {
  const pieces = fc.constantFrom(
    ...'0 1 7 12 31 99 2024 9999 - / . : + T Z , pm jan 年 月 日 時 令和 元 十 ( )'.split(' '),
    ' ',
  );
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces, maxLength: 14 }));
  const property = fc.property(text, (written) => {
    const date = parseDate(written);
    for (const one of date?.readings ? Object.values(date.readings) : [date])
      if (one) expect(Number.isInteger(one.time)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 10_000 });
});
