import { expect, test } from 'vitest';
import { isRising } from './rising';

const DAYS = Array.from({ length: 100 }, (_, day) => day);

function timesOf(perDay: (day: number) => number) {
  return DAYS.flatMap((day) => Array.from({ length: Math.max(0, Math.round(perDay(day))) }, () => day));
}

function rises(topic: (day: number) => number, range?: [number, number], others = (_day: number) => 50) {
  return isRising(timesOf(topic), Float64Array.from(timesOf((day) => topic(day) + others(day))), range);
}

const between = (first: number, last: number, count: number) => (day: number) =>
  day >= first && day <= last ? count : 0;

test.each([
  ['grows to the end', true, (day: number) => Math.max(0, day - 80)],
  ['grows slowly throughout', true, (day: number) => day / 10],
  ['broke on the last day', true, between(99, 99, 6)],
  ['broke three days ago and holds', true, between(97, 99, 4)],
  ['is steady', false, () => 5],
  ['has been level for a month', false, between(70, 99, 5)],
  ['is fading', false, (day: number) => (day < 92 ? 0 : 2 * (101 - day))],
  ['grew and then stopped', false, (day: number) => (day > 60 && day < 97 ? (day - 60) / 2 : 0)],
  ['is long over', false, between(20, 25, 9)],
  ['has two documents', false, between(99, 99, 2)],
])('a topic that %s: %s', (_, expected, topic) => {
  expect(rises(topic)).toBe(expected);
});

test('growing with the whole corpus is not rising', () => {
  const growth = (day: number) => 1 + Math.floor(day / 10);
  expect(rises(growth, undefined, (day) => 20 * growth(day))).toBe(false);
});

test('a range sees only what came before its end', () => {
  const peak = (day: number) => Math.max(0, 12 - Math.abs(day - 50));
  expect(rises(peak, [20, 50])).toBe(true);
  expect(rises(peak, [20, 60])).toBe(false);
  expect(rises(peak, [0, 30])).toBe(false);
  expect(rises(peak)).toBe(false);
});
