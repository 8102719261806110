import { expect, test } from 'vitest';
import { corpusOf } from '../corpus/corpus';
import { defaultTopicSettings } from '../hot-topics/settings';
import { comparisonReport } from './comparison-report';

const corpus = corpusOf([['a'], ['a'], [], []].map((topics) => ({ time: 0, text: '', topics })));
const method = (key, ...lists) => ({
  key,
  settings: defaultTopicSettings,
  topics: lists.map((list) => ({
    label: 'Secret',
    start: 0,
    end: 0,
    words: [],
    documents: Uint32Array.from(list),
  })),
});
const saved = { basis: 'now', methods: [method(0, [0, 1], [3]), method(1, [0, 1, 2])] };

test('a report scores and matches the saved methods, and names none of their topics', () => {
  const report = comparisonReport(saved, 'now', corpus);
  expect(report.map(({ taken, agreed, scores }) => [taken, agreed, scores.area])).toEqual([
    [2, 1, 100],
    [1, 1, 80],
  ]);
  expect(JSON.stringify(report)).not.toContain('Secret');
});

test('a comparison of other documents is left out', () => {
  expect(comparisonReport(saved, 'later', corpus)).toEqual([]);
});
