import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { patch } from './library-patches';

test('a patch that no longer fits its library stops the build', () => {
  expect(() => patch('jschardet', 'moved.js', 'chardet', '')).toThrow('moved.js');
  expect(() => patch('jschardet', 'index.js', 'gone()', '')).toThrow('no longer holds gone()');
});

test('the build ships one Japanese dictionary', () => {
  expect(readdirSync('dist', { recursive: true }).filter((file) => file.endsWith('.wasm'))).toHaveLength(1);
});
