import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inlineContext, runInline } from '../../testing/context';
import { taggedTickets, withTerms } from '../../testing/tagged-corpus';
import { readModel, writeModel } from './model-file';
import { suggestWithReasons } from './reasons';
import { TAG_METHODS } from './settings';
import trainTagger from './train-tagger.task';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const ask = (model, { title = '', text, date }) =>
  suggestWithReasons(model, { title, text, time: Date.parse(date), zoneMinutes: 0 }, inlineContext());
const train = async (method) =>
  (
    await runInline(trainTagger, {
      ...(await withTerms(taggedTickets(60))),
      settings: { method, seed: 1, themes: 5 },
    })
  ).model;

test.each(TAG_METHODS)('a saved %s model gives the same suggestions', async (method) => {
  const model = await train(method);
  const asked = { text: 'a refund for the flood', date: '2024-03-01' };
  expect(await ask(await readModel(await writeModel(model)), asked)).toEqual(await ask(model, asked));
});

// Users keep their models. If this fails, mend the code or add a format: never write these files again.
test.each(['blend', 'tag-tot'])('a %s model of format 1 suggests what it always did', async (method) => {
  const model = await readModel(new Blob([fixture(`format-1-${method}.hibana-model`)]));
  const cases = JSON.parse(fixture('format-1.json').toString());
  for (const { suggested, ...asked } of cases) {
    const found = await ask(model, asked);
    expect(found.map(({ tag }) => tag)).toEqual(suggested[method].tags);
    found.forEach(({ confidence }, at) =>
      expect(confidence).toBeCloseTo(suggested[method].confidences[at], 3),
    );
  }
});

test.each([
  ['blend', (model) => (model.state.linear.indices[0] = 99)],
  ['blend', (model) => (model.state.weights[0] = NaN)],
  ['blend', (model) => model.vocabulary.stems.pop()],
  ['blend', (model) => (model.library.postings.offsets[1] = 2 ** 31)],
  ['blend', (model) => (model.settings.method = 'tag-lda')],
  ['tag-tot', (model) => (model.state.model.themes = 4)],
])('refuses a %s model whose parts disagree (%#)', async (method, spoil) => {
  const model = await train(method);
  spoil(model);
  await expect(readModel(await writeModel(model))).rejects.toMatchObject({
    problem: { kind: 'stored-file-damaged' },
  });
});
