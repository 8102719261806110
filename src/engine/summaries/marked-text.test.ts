import { expect, test } from 'vitest';
import { excerptOf, headlineOf } from './marked-text';

test('an excerpt moves to the first mark and keeps it on its word', () => {
  const text = `${'calm sea '.repeat(60)}storm ${'grey sky '.repeat(60)}storm`;
  const marks = [...text.matchAll(/storm/g)].map(({ index }) => [index, index + 5]);
  const excerpt = excerptOf({ text, marks });
  expect(excerpt.text).toMatch(/^… (calm|sea) .* storm .*(grey|sky)…$/);
  expect(excerpt.marks.map(([from, to]) => excerpt.text.slice(from, to))).toEqual(['storm']);
});

test('a headline is the title, else the start of the text, and splits no emoji', () => {
  expect(headlineOf({ title: 'Storm', text: 'It rained.' })).toBe('Storm');
  expect(headlineOf({ title: '', text: `a${'🌀'.repeat(300)}` }).isWellFormed()).toBe(true);
});
