import { describe, expect, test } from 'vitest';
import { inlineContext, runInline } from '../../testing/context';
import { taggedTickets, withTerms } from '../../testing/tagged-corpus';
import { corpusOf } from '../corpus/corpus';
import { calibrationError } from '../evaluation/tags/scores';
import sitExam from '../evaluation/tags/sit-exam.task';
import { everyIndex } from '../numbers/sparse-rows';
import learnWithDecisions from './learn-with-decisions.task';
import { suggestWithReasons } from './reasons';
import { defaultTagSettings, TAG_METHODS } from './settings';
import suggestTags from './suggest-tags.task';
import { recipeOf } from './topic-model/recipe';
import trainTagger from './train-tagger.task';
import { piecesOf } from './word-pieces';

async function train(documents, settings = {}, threads = 1) {
  const input = {
    ...(await withTerms(documents)),
    settings: { ...defaultTagSettings, themes: 8, ...settings },
  };
  return (await runInline(trainTagger, input, threads)).model;
}

function ask(model, text, date = '2024-06-01') {
  return suggestWithReasons(
    model,
    { title: '', text, time: Date.parse(date), zoneMinutes: 0 },
    inlineContext(),
  );
}

describe.each(TAG_METHODS)('%s', (method) => {
  test('suggests the planted tag, for the right reasons, alone as in a batch', async () => {
    const tickets = taggedTickets(400);
    const model = await train(tickets, { method });
    const text = 'Hello, the courier lost my parcel';
    const alone = await ask(model, text);
    expect(alone[0].tag).toBe('shipping');
    expect(alone[0].words.slice(0, 2).toSorted()).toEqual(['courier', 'parcel']);
    expect(alone[0].textMarks.map((mark) => text.slice(...mark))).toContain('parcel');
    expect(alone[0].examples.map((example) => tickets[example].tags[0])).toEqual(Array(3).fill('shipping'));

    const { corpus, terms } = await withTerms([
      ...tickets.slice(0, 5),
      { text, time: Date.parse('2024-06-01') },
    ]);
    const batch = await runInline(suggestTags, {
      model,
      dates: corpus,
      terms,
      rows: everyIndex(6),
      count: 9,
    });
    expect(batch.count).toBe(5);
    expect(Array.from(batch.confidences.subarray(25))).toEqual(alone.map(({ confidence }) => confidence));
  });

  test('is calibrated on noisy tags, and blind to the tags that it is tested on', async () => {
    const tickets = taggedTickets(3000, 2, 0.4);
    const all = everyIndex(tickets.length);
    const split = { test: all.filter((row) => row % 4 === 3), rows: all.filter((row) => row % 4 !== 3) };
    const sit = async (documents) => {
      const input = { ...(await withTerms(documents)), ...split, settings: { method, seed: 1, themes: 8 } };
      return { truth: input.corpus.tags, answers: await runInline(sitExam, input) };
    };
    const { truth, answers } = await sit(tickets);
    expect(calibrationError(truth, [answers])).toBeLessThan(0.05);
    const other = await sit(
      tickets.map((ticket, row) => (row % 4 === 3 ? { ...ticket, tags: ['secret'] } : ticket)),
    );
    expect(other.answers.confidences).toEqual(answers.confidences);
  });

  test('answers for empty texts, a single date and dates far outside the period', async () => {
    const model = await train(
      taggedTickets(12).map((ticket, row) => ({ ...ticket, time: 0, text: row ? ticket.text : '' })),
      { method },
    );
    for (const [text, date] of [
      ['', '1970-01-01'],
      ['invoice', '1800-01-01'],
      ['zzz', '2500-01-01'],
    ]) {
      const confidences = (await ask(model, text, date)).map(({ confidence }) => confidence);
      expect(confidences.every((confidence) => confidence > 0 && confidence < 1)).toBe(true);
      expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
    }
  });

  test('learns the same on any number of threads', async () => {
    const tickets = taggedTickets(300).map((ticket, row) => ({
      ...ticket,
      tags: [...ticket.tags, `batch ${row % 50}`],
    }));
    expect(await train(tickets, { method }, 3)).toEqual(await train(tickets, { method }, 1));
  });
});

test.each([{ method: 'blend' }, { method: 'tag-tot' }])(
  '%o tells two tags apart by the date alone',
  async (settings) => {
    const model = await train(taggedTickets(400), settings);
    const best = async (date) => (await ask(model, 'wind and rain on the roof', date))[0].tag;
    expect([await best('2024-02-01'), await best('2024-11-01'), await best('2025-03-01')]).toEqual([
      'spring storm',
      'autumn storm',
      'autumn storm',
    ]);
  },
);

test('the preset is the paper, and each remedy changes one thing', () => {
  const recipe = (settings) => recipeOf({ method: 'tag-tot', seed: 1, ...settings }, 20);
  expect(recipe({ preset: 'paper' })).toMatchObject({
    training: { themes: 10, alpha: 0.1, beta: 0.1, tagBeta: 0.1, gamma: 1, sweeps: 100 },
    reading: { gamma: 1, sweeps: 100, timeInScore: 'themes' },
  });
  expect(recipe({ preset: 'paper', timeIn: 'score' }).reading).toMatchObject({
    gamma: 0,
    timeInScore: 'themes',
  });
  expect(recipe({ preset: 'paper', timeIn: 'inference' }).reading).toMatchObject({
    gamma: 1,
    timeInScore: 'none',
  });
  expect(recipe({ timeIn: 'both' }).training.gamma).toBe(0.05);
  expect(recipe({ gamma: 0 })).toEqual(recipe({ method: 'tag-lda' }));
});

test('the preset keeps words used 5 to 100 times and tags used 4 times', async () => {
  const documents = Array.from({ length: 60 }, (_, row) => ({
    time: row,
    text: `violin violin ${row < 5 ? 'piano' : ''} ${row < 4 ? 'flute' : ''}`,
    tags: [row < 4 ? 'rare' : 'usual', ...(row < 3 ? ['rarer'] : [])],
  }));
  const { vocabulary, tagNames } = await train(documents, { method: 'tag-tot', preset: 'paper' });
  expect([vocabulary.stems, tagNames]).toEqual([['piano'], ['usual', 'rare']]);
});

test('a model holds no word of an untagged document', async () => {
  const model = await train([...taggedTickets(30), { time: 0, text: 'confidential invoice' }]);
  expect(model.vocabulary.stems.filter((stem) => /^(confid|invoic)/.test(stem))).toEqual(['invoic']);
});

test.each([
  ['no-tags', (ticket) => ({ ...ticket, tags: [] })],
  ['too-few-tagged', (ticket, row) => ({ ...ticket, tags: row < 9 ? ticket.tags : [] })],
  ['too-few-tags', (ticket) => ({ ...ticket, tags: ['only'] })],
  ['too-few-tags', (ticket, row) => ({ ...ticket, tags: [`own ${row}`] })],
  ['no-words-to-learn', (ticket) => ({ ...ticket, text: '123' })],
])('refuses with %s', async (kind, spoil) => {
  await expect(train(taggedTickets(40).map(spoil))).rejects.toMatchObject({ problem: { kind } });
});

test('learns from what was accepted, in its own file and in another', async () => {
  const kettles = Array.from({ length: 6 }, (_, at) => ({
    id: `k${at}`,
    time: Date.UTC(2024, 5, 1),
    text: 'the kettle handle melted',
  }));
  const decisions = kettles.map(({ id }) => ({ id, accepted: ['recall'], rejected: ['billing'] }));
  for (const isOwn of [true, false]) {
    const { corpus, terms } = await withTerms([...taggedTickets(100), ...(isOwn ? kettles : [])]);
    const others = isOwn ? [] : [{ corpus: corpusOf(kettles), decisions }];
    const input = {
      own: { corpus, decisions: isOwn ? decisions : [] },
      terms,
      others,
      settings: defaultTagSettings,
    };
    const { model, rows } = await runInline(learnWithDecisions, input);
    expect((await ask(model, 'my kettle melted'))[0].tag).toBe('recall');
    expect(rows.filter((row) => row >= corpus.size).length).toBe(isOwn ? 0 : 6);
  }
});

test('Japanese compounds meet through their pieces', async () => {
  expect(piecesOf('非同期テスタ')).toEqual(['非同', '同期', 'テスタ']);
  const documents = Array.from({ length: 20 }, (_, row) => ({
    time: 0,
    text: row % 2 ? '請求金額について教えてください' : '配送状況について教えてください',
    tags: [row % 2 ? 'お金' : '荷物'],
  }));
  const [best] = await ask(await train(documents), '配送業者が来ません');
  expect([best.tag, best.words]).toEqual(['荷物', ['配送業者']]);
});
