import { expect, test } from 'vitest';
import { inlineContext, runInline } from '../../../testing/context';
import { DAY } from '../../corpus/clock';
import { corpusOf, documentAt } from '../../corpus/corpus';
import { rowOf } from '../../numbers/sparse-rows';
import extractTerms from '../../text/extract-terms.task';
import { defaultTextSettings } from '../../text/settings';
import { generateStream } from './generate';
import { scheduleOf } from './schedule';
import { paperDesign, STATES } from './settings';
import { learnSource } from './source';

const letter = (index) => 'bcdfghjklmnpqrtvwxz'[index % 19] + 'aou'[Math.floor(index / 19)];
const termsOf = (corpus, settings = defaultTextSettings) => runInline(extractTerms, { corpus, settings });

/** Label "xa" has the word "xacore" three times in every text, beside one word that no other text has. */
async function sourceOf(labels, column = 'topics', settings = defaultTextSettings, extra = '') {
  const documents = Array.from({ length: labels * 20 }, (_, row) => {
    const name = letter(row % labels);
    const text = `${name}cork ${name}cork ${name}cork ${name}${letter(Math.floor(row / labels))}k ${extra}`;
    return { time: 0, text, [column]: [name] };
  });
  const corpus = corpusOf(documents);
  return learnSource(corpus, await termsOf(corpus, settings), inlineContext());
}

const records = ({ corpus }) => Array.from({ length: corpus.size }, (_, row) => documentAt(corpus, row));

test('the four states follow the paper', () => {
  expect(STATES.map((state) => scheduleOf(paperDesign(state)).starts.slice(0, 5))).toEqual([
    [0, 6, 12, 18, 24],
    [0, 3, 9, 12, 18],
    [0, 0, 6, 6, 12],
    [0, 0, 0, 6, 6],
  ]);
  expect(scheduleOf({ ...paperDesign(1), topics: 40 }).days).toBe(240);
});

test.each(STATES)('state %i plants 24 topics in their periods, over half a year', async (state) => {
  const stream = generateStream(await sourceOf(30), { ...paperDesign(state), length: 10 });
  const documents = records(stream);
  expect(documents).toHaveLength(2695);
  expect([documents[0].time, documents[2694].time]).toEqual([Date.UTC(1994, 0, 1), Date.UTC(1994, 5, 30)]);
  expect(stream.planted).toHaveLength(24);
  for (const { name, start, end } of stream.planted) {
    const own = documents.filter(({ topics }) => topics[0] === name);
    expect([own[0].time, own.at(-1).time, end - start]).toEqual([start, end, 4 * DAY]);
  }
});

test('words follow the smoothed counts of their label, and general texts mix all labels', async () => {
  const documents = records(generateStream(await sourceOf(4, 'tags'), { ...paperDesign(1), topics: 4 }));
  const share = (label) => {
    const words = documents
      .filter(({ topics }) => topics[0] === label)
      .flatMap(({ text }) => text.split(' '));
    return words.filter((word) => word === 'bacork').length / words.length;
  };
  const expected = 60.01 / (80 + 0.01 * 84);
  expect(share('ba')).toBeCloseTo(expected, 1.5);
  expect(share(undefined)).toBeCloseTo(expected / 4, 1.5);
});

test('every word survives the default tokeniser, whichever one read the source', async () => {
  const source = await sourceOf(4, 'topics', { tokenizer: 'whitespace' }, 'the @someone walks walking');
  const { corpus } = generateStream(source, { ...paperDesign(1), topics: 4, documents: 200, length: 30 });
  const { tokens } = await termsOf(corpus);
  for (let row = 0; row < corpus.size; row++) expect(rowOf(tokens, row)).toHaveLength(30);
});

test('the seed decides the stream', async () => {
  const source = await sourceOf(30);
  const made = (seed) => records(generateStream(source, { ...paperDesign(2, seed), length: 5 }));
  expect(made(7)).toEqual(made(7));
  expect(made(7)).not.toEqual(made(8));
});

test('what cannot be planted is refused', async () => {
  await expect(sourceOf(4, 'unlabelled')).rejects.toThrow('no-labels-to-learn-from');
  const source = await sourceOf(4);
  expect(() => generateStream(source, paperDesign(1))).toThrow('too-few-labels-to-plant');
  expect(() => generateStream(source, { ...paperDesign(4), topics: 4, documents: 500 })).toThrow(
    'stream-too-thin',
  );
});
