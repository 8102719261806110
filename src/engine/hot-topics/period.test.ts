import { expect, test } from 'vitest';
import { periodOf } from './period';

test.each([
  ['one day', [5, 5, 5], [5, 5]],
  ['a stray after', [10, 11, 11, 12, 13, 200], [10, 13]],
  ['a stray among three', [1, 90, 91], [90, 91]],
  ['a stray on either side', [0, 50, 51, 51, 52, 53, 54, 55, 300], [50, 55]],
  ['a peak with its tail', [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 4], [0, 4]],
  ['a steady subject', [0, 30, 50, 90, 120, 160, 200], [0, 200]],
  ['one document', [7], [7, 7]],
])('the period of %s', (_name, steps, expected) => {
  expect(periodOf(steps).map((at) => steps[at])).toEqual(expected);
});
