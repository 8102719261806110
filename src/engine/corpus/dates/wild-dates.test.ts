import { expect, test } from 'vitest';
import { DAY } from '../clock';
import { tamePeriod } from './wild-dates';

const spread = (count, from, days) =>
  Array.from({ length: count }, (_, at) => Date.parse(from) + Math.floor((at * days) / count) * DAY);
const years = (list) => list.map((year) => Date.UTC(year, 0));

function wild(bulk, others, precision = 'day') {
  const [start, end] = tamePeriod(Float64Array.from([...bulk, NaN, ...others.map(Date.parse)]), precision);
  expect(bulk.every((time) => time >= start && time < end)).toBe(true);
  return others.filter((date) => Date.parse(date) < start || Date.parse(date) >= end);
}

test.each([
  ['placeholders among few rows', spread(3, '2024-01-01', 300), ['1970-01-01', '9999-12-31']],
  ['placeholders in a third of the rows', spread(20, '2024-01-01', 300), Array(10).fill('1899-12-30')],
  ['1970 beside a long corpus', spread(5000, '2002-01-01', 8500), ['1970-01-01']],
  ['mistyped years', spread(500, '2024-01-01', 365), ['0224-03-03', '1924-05-05', '2042-06-06']],
  ['a mistyped year among few rows', spread(6, '2024-01-01', 330), ['2204-05-05']],
  ['an old post beside three busy days', spread(5000, '2024-01-01', 3), ['2022-01-05']],
])('leaves out %s', (_, bulk, others) => expect(wild(bulk, others)).toEqual(others));

test.each([
  ['a thin tail', spread(2000, '2023-01-01', 700), ['2007-04-01', '2010-03-01', '2014-06-01', '2019-02-01']],
  ['a few old posts', spread(300, '2024-01-01', 365), ['2014-04-01', '2015-03-01', '2016-06-01']],
  ['a gap among few rows', spread(5, '2024-01-01', 5), ['2019-05-05']],
  ['two distant bursts', [...spread(900, '2024-01-01', 9), ...spread(50, '2004-01-01', 9)], []],
  ['a real 1 January 1970', spread(400, '1970-01-05', 365), ['1970-01-01']],
])('keeps %s', (_, bulk, others) => expect(wild(bulk, others)).toEqual([]));

test('keeps yearly dates, however long or thin', () => {
  expect(wild(years(Array.from({ length: 232 }, (_, at) => 1790 + at)), [], 'year')).toEqual([]);
  expect(wild(years([1980, 1990, 2000]), ['1970'], 'year')).toEqual([]);
  expect(wild(years(Array(999).fill(2020)), ['2018'], 'year')).toEqual([]);
});
