import { expect, test } from 'vitest';
import { inlineContext, runInline } from '../../testing/context';
import { DAY } from '../corpus/clock';
import { corpusOf } from '../corpus/corpus';
import { seededRandom } from '../numbers/random';
import extractTerms from '../text/extract-terms.task';
import { defaultTextSettings } from '../text/settings';
import findTopics from './find-topics.task';
import { rankedDocuments } from './search';
import { defaultTopicSettings, PAPER_RULE, paperTau, type TopicSettings } from './settings';
import type { Topic } from './topic';
import topicGraph from './topic-graph.task';

type Row = [day: number, text: string];

async function inputOf(rows: Row[], settings: Partial<TopicSettings> = {}) {
  const corpus = corpusOf(rows.map(([day, text]) => ({ time: day * DAY, text })));
  const terms = await runInline(extractTerms, { corpus, settings: defaultTextSettings });
  return { corpus, terms, settings: { ...defaultTopicSettings, method: 'sr', ...settings } };
}

const word = (number: number) => `q${number.toString(20).replace(/\d/g, (digit) => 'klmnpqrtvx'[+digit])}z`;
const random = seededRandom(1);
const chatter = Array.from({ length: 200 }, (_, at): Row => [
  at / 2,
  Array.from({ length: 5 }, () => word(Math.floor(3000 * random()))).join(' '),
]);
const flood: Row[] = [
  [40, 'flood river bridge closed'],
  [41, 'flood river bridge rescue'],
  [41, 'flood river bridge'],
  [42, 'flood river rescue boats'],
  [43, 'flood bridge rescue'],
  [44, 'flood river bridge'],
];
const formLetters = Array.from({ length: 50 }, (): Row => [70, 'please renew your licence']);
const rows = [...flood, ...chatter, ...formLetters];

test('finds a planted topic, with its period, words and central document, and not the form letter', async () => {
  const input = await inputOf(rows);
  const emitted: Topic[] = [];
  const { topics } = await findTopics.run(input, inlineContext(), (topic) => emitted.push(topic));
  expect(emitted).toEqual(topics);
  const [first] = topics;
  expect(first.documents[0]).toBe(1);
  expect(Array.from(first.documents.toSorted())).toEqual([0, 1, 2, 3, 4, 5]);
  expect(first.documents.indexOf(5)).toBe(first.documents.indexOf(2) + 1);
  expect([first.start / DAY, first.end / DAY]).toEqual([40, 43]);
  expect(first.words).toEqual(['flood', 'river', 'bridge', 'rescue']);
  expect(topics.flatMap(({ words }) => words)).not.toContain('licence');
  expect(new Set(topics.map(({ id }) => id)).size).toBe(topics.length);
  expect(
    await rankedDocuments(input, inlineContext()).then((ranked) => ranked.map((list) => list.toSorted())),
  ).toEqual(topics.map(({ documents }) => documents.toSorted()));
});

test('a topic keeps its id under another τ, and a count is kept to', async () => {
  const [low, high] = await Promise.all(
    [0.1, 0.2].map(async (value) =>
      runInline(findTopics, await inputOf(rows, { count: 1, tau: { rule: 'number', value } })),
    ),
  );
  expect([low.tau, high.tau, low.topics.length]).toEqual([0.1, 0.2, 1]);
  expect(high.topics[0].id).toBe(low.topics[0].id);
});

test("the paper's rule gives the paper's τ", () => expect(paperTau(PAPER_RULE)).toBeCloseTo(0.618, 3));

test('the graph has a node for each text, and links only between alike ones', async () => {
  const input = await inputOf(rows, { tau: { rule: 'number', value: 0.1 } });
  const graph = await runInline(topicGraph, { ...input, documents: Uint32Array.of(100, 5, 3, 2, 1) });
  expect([[...graph.documents], [...graph.copies]]).toEqual([
    [1, 2, 3, 100],
    [0, 1, 0, 0],
  ]);
  expect([graph.centrality[0], graph.centrality[3], graph.nodeCount, graph.linkCount]).toEqual([1, 0, 4, 3]);
  expect(
    Array.from(graph.links.source, (source, at) => `${source}-${graph.links.target[at]}`).toSorted(),
  ).toEqual(['0-1', '0-2', '1-2']);
});

test.each<[string, Row[], Partial<TopicSettings>]>([
  ['too-few-documents', flood.slice(0, 3), {}],
  ['too-few-distinct-texts', [...formLetters, flood[0]], {}],
  ['one-date-only', chatter.map(([, text]) => [3, text]), {}],
  ['one-time-step', rows, { timeUnit: 'year' }],
  ['no-usable-words', chatter.map(([day]) => [day, 'the and of']), {}],
  ['no-links', rows, { tau: { rule: 'number', value: 0.99 } }],
  ['nothing-alike', chatter.map(([day], at) => [day, word(at)]), {}],
])('refuses: %s', async (kind, documents, settings) => {
  await expect(runInline(findTopics, await inputOf(documents, settings))).rejects.toMatchObject({
    problem: { kind },
  });
});

test('refuses a τ whose links would not fit, and names one that would', async () => {
  const crowd = Array.from({ length: 14_000 }, (_, at): Row => [
    at ? 1 : 400,
    `${word(at % 4)} ${word(at + 9)}`,
  ]);
  const run = runInline(findTopics, await inputOf(crowd, { tau: { rule: 'number', value: 0.01 } }));
  // Texts that share a word have cosine ln²4 / (ln²4 + ln²14000) = 0.021, and a quarter of all pairs do.
  await expect(run).rejects.toMatchObject({ problem: { kind: 'too-many-links', fitting: 0.025 } });
});
