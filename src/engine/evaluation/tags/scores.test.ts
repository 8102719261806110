import { expect, test } from 'vitest';
import { taggedTickets } from '../../../testing/tagged-corpus';
import { corpusOf } from '../../corpus/corpus';
import { labelColumn } from '../../corpus/label-column';
import { tagHistory } from './history';
import { setExam, trainingRows } from './protocols';
import { calibrationError, documentScores, scoreTagger, tallyByTag } from './scores';

const truth = labelColumn([['a', 'b'], ['c']]);
// Document 0 is offered a, c; document 1 is offered a, c.
const answers = {
  rows: Uint32Array.of(0, 1),
  count: 2,
  tags: Uint32Array.of(0, 2, 0, 2),
  confidences: Float32Array.of(0.75, 0.25, 0.75, 0.5),
};

test('scores, worked by hand', () => {
  expect(documentScores(truth, answers, 1)).toEqual([200 / 3, 0]);
  expect(documentScores(truth, answers, 2)).toEqual([50, 200 / 3]);
  expect(documentScores(truth, answers, 4)).toEqual([200 / 6, 40]);
  expect(calibrationError(truth, [answers])).toBe((0.5 + 0.25 + 0.5) / 4);
  const { uses, right, wrong } = tallyByTag(truth, 3, [answers]);
  expect([uses, right, wrong].map((counts) => [...counts])).toEqual([
    [1, 1, 1],
    [1, 0, 0],
    [1, 0, 1],
  ]);
  const history = tagHistory(
    { truth, rows: answers.rows, tests: [answers.rows] },
    Float64Array.of(0, 1),
    [[answers]],
    2,
  );
  expect([[...history.taggers[0].right.documents], [...history.taggers[0].wrong.documents]]).toEqual([
    [1],
    [0],
  ]);
});

test("the paper's spread is taken within each trial", () => {
  const run = (tag) => ({
    rows: Uint32Array.of(1),
    count: 1,
    tags: Uint32Array.of(tag),
    confidences: Float32Array.of(0.5),
  });
  const runs = [...Array(10).fill(run(2)), ...Array(10).fill(run(0))];
  expect(scoreTagger(truth, runs, 'paper').curve[0]).toEqual({ n: 1, f: 50, spread: 0 });
});

test('protocols hold out the right documents, whatever the order of the file', () => {
  const rare = { time: 0, text: 'x', tags: ['once'] };
  const corpus = corpusOf([rare, ...taggedTickets(600).toReversed()]);
  const past = setExam(corpus, 'past', 1);
  const times = (rows) => Array.from(rows, (row) => corpus.times[row]);
  expect([past.rows.length, past.tests[0].length]).toEqual([600, 60]);
  expect(Math.max(...times(trainingRows(past, past.tests[0])))).toBeLessThanOrEqual(
    Math.min(...times(past.tests[0])),
  );
  const { tests } = setExam(corpus, 'paper', 1);
  expect(tests.map((rows) => new Set(rows).size)).toEqual(Array(50).fill(100));
  expect(new Set(tests.map(String)).size).toBe(50);
  expect(() => setExam(corpusOf(taggedTickets(30)), 'tenth', 1)).toThrow('too-few-to-judge');
});
