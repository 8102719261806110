import { expect, test } from 'vitest';
import { hibana } from '../../testing/command-line';

const ADDRESSES = 'dist/app/generated/state-of-the-union.jsonl.gz';
const HELP_DESK = 'dist/app/generated/help-desk.jsonl.gz';

const themesOf = (...words) => JSON.parse(hibana(['themes', ...words, '--json']).stdout);

test('the themes of the State of the Union sit in their decades', () => {
  const { themes } = themesOf(ADDRESSES, '--threads', '2');
  for (const [word, from, to] of [
    [/^mexic/i, 1835, 1870],
    [/^(slave|emancipation)/i, 1850, 1875],
    [/^(cuba|philippines)/i, 1870, 1910],
    [/^(nazi|hitler|enemy)/i, 1914, 1953],
    [/^tariff/i, 1830, 1935],
    [/^(soviet|communist)/i, 1945, 1990],
    [/^(iraq|terror)/i, 1990, 2021],
  ]) {
    const years = themes
      .filter(({ words }) => words.some((one) => word.test(one)))
      .map(({ time }) => Number(time.middle));
    expect(
      years.filter((year) => year >= from && year <= to),
      String(word),
    ).not.toEqual([]);
  }
});

test('real threads repeat themselves, and fit as well as one', () => {
  const [one, two, again] = ['1', '2', '2'].map((threads) =>
    themesOf(HELP_DESK, '--threads', threads, '--alpha', '0.1'),
  );
  expect(two.threads).toBe(2);
  expect(again.themes).toEqual(two.themes);
  expect(two.logLikelihoodPerToken).toBeCloseTo(one.logLikelihoodPerToken, 0.5);
});

test('lda leaves the tags out, and refuses a weight for the dates', () => {
  const tagsOf = (method) =>
    themesOf(HELP_DESK, '--method', method, '--sweeps', '5').themes.flatMap(({ tags }) => tags);
  expect(tagsOf('lda')).toEqual([]);
  expect(tagsOf('tag-lda')).not.toEqual([]);
  const { status, stderr } = hibana(['themes', HELP_DESK, '--method', 'lda', '--gamma', '1']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('--method tag-tot')]);
});
