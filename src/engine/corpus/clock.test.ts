import { expect, test } from 'vitest';
import { clockOf, isoDate, startOfStep, stepOf } from './clock';

const at = (iso) => Date.parse(iso);

test('counts days with both ends included', () => {
  const clock = clockOf([at('2024-01-01T23:00Z'), at('2024-03-01T01:00Z')], 'time');
  expect(clock).toMatchObject({ unit: 'day', length: 61 });
  expect(stepOf(clock, at('2024-01-02T00:00Z'))).toBe(1);
});

test('counts hours under two weeks, and no finer than the dates', () => {
  const week = [at('2024-01-01'), at('2024-01-08')];
  expect(clockOf(week, 'time')).toMatchObject({ unit: 'hour', length: 169 });
  expect(clockOf(week, 'day')).toMatchObject({ unit: 'day', length: 8 });
});

test('counts months and years before 1970', () => {
  const times = [at('1790-03-01'), at('1792-01-01')];
  expect(clockOf(times, 'year').length).toBe(3);
  expect(startOfStep(clockOf(times, 'month'), 22)).toBe(at('1792-01-01'));
});

test("writes dates in the corpus's zone and precision", () => {
  const time = at('2024-01-07T07:05Z');
  expect(isoDate(time, { precision: 'time', zoneMinutes: -210 })).toBe('2024-01-07T07:05:00-03:30');
  expect(isoDate(time, { precision: 'month', zoneMinutes: 0 })).toBe('2024-01');
});
