import { expect, test } from 'vitest';
import { isolated } from './isolated';

test.each(['سلام!', 'שלום 2', 'a\u202eb'])('%j is isolated', (text) => {
  expect(isolated(text)).toBe(`\u2068${text}\u2069`);
});

test.each(['storm, 2', '返金', '🔥'])('%j stays as it is', (text) => {
  expect(isolated(text)).toBe(text);
});
