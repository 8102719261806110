import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/numbers/random.ts';
import { expand } from './grammar.ts';

test('a template gives every one of its readings, and no other', () => {
  const random = seededRandom(1);
  const readings = Array.from({ length: 200 }, () =>
    expand('{My {old|new}|The} <thing> broke{ again|}.', { thing: 'fan' }, random),
  );
  expect([...new Set(readings)].sort()).toEqual([
    'My new fan broke again.',
    'My new fan broke.',
    'My old fan broke again.',
    'My old fan broke.',
    'The fan broke again.',
    'The fan broke.',
  ]);
});

test('a misspelt slot stops the build', () => {
  expect(() => expand('The <thign> broke.', { thing: 'fan' }, seededRandom(1))).toThrow('thign');
});
