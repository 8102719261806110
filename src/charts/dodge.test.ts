import { expect, test } from 'vitest';
import { dodge } from './dodge';

test('crowded labels part evenly, and the others stay', () => {
  expect(dodge([52, 10, 48], 14, 0, 100)).toEqual([57, 10, 43]);
});

test('labels stay within bounds', () => {
  expect(dodge([0, 0, 100, 100], 10, 0, 100)).toEqual([0, 10, 90, 100]);
});
