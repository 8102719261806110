import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runInline } from '../../testing/context';
import { corpusOf } from '../corpus/corpus';
import extractTerms from '../text/extract-terms.task';
import { bothFilters, chosenDocuments, groupByValue, narrowByValues } from './filter';
import indexTexts from './index-texts.task';
import { bothQueries, compileQuery } from './query';
import { narrowByQuery } from './search';
import wordShifts from './word-shifts.task';

async function search(texts, query, threads = 1) {
  const corpus = corpusOf(texts.map((text, time) => ({ time, text })));
  const chosen = new Uint8Array(texts.length).fill(1);
  narrowByQuery(chosen, await runInline(indexTexts, corpus, threads), compileQuery(query));
  return [...chosenDocuments(chosen, corpus.times)];
}

const TEXTS = [
  'Storms closed the Café.',
  'A brainstorm about the war.',
  'Storm\nwarning for both parties',
  '台風で ﾌｪﾘｰ が欠航。ＡＢＣ社',
  'Warsaw hosts the party',
];

test.each([
  ['storm', [0, 2]],
  ['war', [1]],
  ['war*', [1, 2, 4]],
  ['party', [2, 4]],
  ['closing CAFE', [0]],
  ['"storm warning"', [2]],
  ['"storm"', [2]],
  ['storm -warning', [0]],
  ['フェリー　欠航', [3]],
  ['abc', [3]],
  ['"cafe. a"', []],
])('searching for %s', async (query, found) => {
  expect(await search(TEXTS, query)).toEqual(found);
});

test.each([
  ['woman', 'women'],
  ['man', 'men'],
  ['child', 'children'],
  ['university', 'universities'],
])('%s and %s find each other', async (one, many) => {
  for (const query of [one, many]) expect(await search([one, 'mane wombat', many], query)).toEqual([0, 2]);
});

test('words that topics keep apart are searched apart', async () => {
  const texts = ['United', 'units', 'universities', 'universe'];
  expect(await search(texts, 'united')).toEqual([0]);
  expect(await search(texts, 'university')).toEqual([2]);
});

test('a phrase left open does not swallow a query that is added to it', async () => {
  expect(await search(TEXTS, bothQueries('"storm warning', 'party'))).toEqual([2]);
  expect(bothQueries('"a b" c', 'd')).toBe('"a b" c d');
});

test('marks fall on the original spelling', () => {
  const text = '🌀 Storms  hit ﾌｪﾘｰ and café';
  const marks = compileQuery('storm フェリー cafe -hail').marks(text);
  expect(marks.map(([start, end]) => text.slice(start, end))).toEqual(['Storms', 'ﾌｪﾘｰ', 'café']);
  expect(compileQuery('cafe bar').marks('A cafe\u0301  and a\tBar')).toEqual([
    [2, 7],
    [15, 18],
  ]);
});

test('the index finds what matching each text finds, on any number of threads', async () => {
  const piece = fc.constantFrom(
    'run',
    'running',
    'runs',
    'rune',
    'a',
    'aa',
    '台風',
    '風',
    'É',
    '7',
    ' ',
    ' ',
    '-',
    '"',
    '*',
    '\n',
  );
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(
      fc.array(text, { minLength: 1 }),
      text,
      fc.integer({ min: 1, max: 3 }),
      async (texts, query, threads) => {
        const slow = texts.flatMap((each, row) => (compileQuery(query).matches(each) ? [row] : []));
        expect(await search(texts, query, threads)).toEqual(slow);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('thousands of distinct words are told apart, even those with one hash', async () => {
  const texts = Array.from({ length: 5000 }, (_, row) => `w${row} w${row % 1000}`);
  expect(await search(texts, 'w7')).toEqual([7, 1007, 2007, 3007, 4007]);
  expect(await search(texts, 'w4999')).toEqual([4999]);
  expect(await search(['declinate', 'macallums'], '"macallums"')).toEqual([1]);
});

test('values narrow and split the documents', () => {
  const { tags, times } = corpusOf(
    [['a'], ['B', 'a'], ['b'], ['b'], []].map((own, time) => ({ time, text: '', tags: own })),
  );
  const chosen = new Uint8Array(5).fill(1);
  narrowByValues(chosen, tags, ['b']);
  const documents = chosenDocuments(chosen, times, [0, 3]);
  expect(chosenDocuments(chosen, times, [0, 3], Uint32Array.of(4, 3, 2, 1, 0))).toEqual(Uint32Array.of(2, 1));
  expect(groupByValue(documents, tags, 5).groups).toEqual([
    { value: 'B', documents: Uint32Array.of(1, 2) },
    { value: 'a', documents: Uint32Array.of(1) },
  ]);
  const none = { query: '', conditions: [] };
  expect(bothFilters({ ...none, query: 'a', range: [0, 5] }, { ...none, query: 'b', range: [3, 9] })).toEqual(
    { query: 'a b', range: [3, 5], conditions: [] },
  );
});

test('word shifts give the G² worked by hand', async () => {
  const texts = Array.from({ length: 40 }, (_, row) => `ferry ${row < 10 ? 'storm' : 'calm'} w${row}`);
  const corpus = corpusOf(texts.map((text, time) => ({ time, text })));
  const terms = await runInline(extractTerms, { corpus, settings: { tokenizer: 'whitespace' } });
  const all = Uint32Array.from(texts.keys());
  const { rose, fell } = await runInline(wordShifts, {
    terms,
    inside: all.slice(0, 20),
    outside: all.slice(20),
  });
  // 10 of 20 against 0 of 20: 2 (20 ln ½ − 10 ln ¼ − 30 ln ¾).
  expect(rose).toEqual([{ word: 'storm', inside: 0.5, outside: 0, evidence: expect.closeTo(17.2609, 3) }]);
  expect(fell.map(({ word }) => word)).toEqual(['calm']);
});
