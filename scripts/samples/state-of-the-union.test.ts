import { expect, test } from 'vitest';
import { cleanTranscript, readAddresses, stateOfTheUnion } from './state-of-the-union.ts';

const passages = stateOfTheUnion();

test.each([
  ['It is strong. (Applause.) We go on. [Laughter]Truly.', 'It is strong. We go on. Truly.'],
  ['We will—(applause)—we will win—(applause).', 'We will—we will win.'],
  ['A &quot;new deal&quot;&mdash;for [p.2] R&D.', 'A "new deal"—for R&D.'],
  ['It ended.Then the U.S.Navy left.', 'It ended. Then the U.S.Navy left.'],
  ['They earned applause [the States].', 'They earned applause [the States].'],
])('cleans %s', (transcript, clean) => {
  expect(cleanTranscript(transcript)).toBe(clean);
});

test('the passages rejoin to the addresses', () => {
  const whole = readAddresses().map(({ text }) => cleanTranscript(text));
  // Compared as a flag: a diff of ten megabytes would take minutes to print.
  expect(passages.map(({ text }) => text).join(' ') === whole.join(' ')).toBe(true);
});

test('passages have about 120 words', () => {
  const lengths = passages.map(({ text }) => text.split(' ').length);
  expect(Math.min(...lengths)).toBeGreaterThanOrEqual(60);
  expect(lengths.filter((words) => words >= 90 && words <= 150).length / lengths.length).toBeGreaterThan(
    0.85,
  );
});

test('passages have their own ids, a year, a president and a party', () => {
  expect(new Set(passages.map(({ id }) => id)).size).toBe(passages.length);
  expect(passages[0]).toMatchObject({ date: '1790', president: 'George Washington', party: 'No party' });
  expect(passages.at(-1)).toMatchObject({ date: '2021', president: 'Joseph R. Biden', party: 'Democratic' });
  expect(passages.find(({ date }) => date === '1898')?.president).toBe('William McKinley');
  expect(passages.find(({ date }) => date === '1991')?.president).toBe('George H. W. Bush');
});

test('no entity or stage direction is left', () => {
  expect(passages.filter(({ text }) => /&\w+;|[[(](applause|laughter)/i.test(text))).toEqual([]);
});
