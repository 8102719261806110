import fc from 'fast-check';
import { parse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { inlineContext, runInline } from '../../testing/context';
import { termsOf } from '../../testing/terms';
import { tokensOf } from '../../testing/themes';
import { DAY } from '../corpus/clock';
import { corpusOf } from '../corpus/corpus';
import { savedThemesSchema } from '../project/saved-themes';
import { seededRandom } from '../numbers/random';
import { coherences } from './coherence';
import findThemes from './find-themes.task';
import { logLikelihoodPerToken } from './likelihood';
import { documentsOfTheme, mixtureOf } from './mixtures';
import { topTerms } from './relevance';
import { foldIn } from './sampler/fold-in';
import { Sampler, trainModel } from './sampler/sampler';
import { defaultThemeSettings } from './settings';
import { logTimeDensities, peakTime } from './time-curves';
import tryCounts from './try-counts.task';

const priors = { alpha: 0.1, beta: 0.01, tagBeta: 0.1, gamma: 0, sweeps: 60, seed: 1, threads: 1 };
const PLANTED = [
  { name: 'early', psi: [2, 8] },
  { name: 'middle', psi: [10, 10] },
  { name: 'late', psi: [8, 2] },
];

/** Each document has a date from its theme's Beta, the theme's tag, and 30 of its 20 words. */
function plantedDocuments() {
  const random = seededRandom(3);
  // The a-th smallest of a + b − 1 uniform draws follows Beta(a, b).
  const drawBeta = ([a, b]) => Array.from({ length: a + b - 1 }, random).sort((x, y) => x - y)[a - 1];
  return Array.from({ length: 900 }, (_, at) => {
    const { name, psi } = PLANTED[at % 3];
    const text = Array.from({ length: 30 }, () => `${name}${Math.floor(20 * random())}`).join(' ');
    return { text, tags: [name], time: at < 2 ? at * 1000 * DAY : Math.round(1000 * drawBeta(psi)) * DAY };
  });
}

async function inputOf(documents, settings = {}, tokenizer = 'whitespace') {
  const terms = await termsOf(
    documents.map(({ text }) => text),
    { tokenizer },
  );
  const bins = [0, 1, 2, 3].map((bin) => [bin * 251 * DAY, (bin + 1) * 251 * DAY]);
  return {
    corpus: corpusOf(documents),
    terms,
    bins,
    settings: { ...defaultThemeSettings, sweeps: 80, ...settings },
  };
}

describe('planted themes', () => {
  test.each([1, 2])('come back with their words, tags and curves on %d threads', async (threads) => {
    const { overview, documents } = await runInline(
      findThemes,
      await inputOf(plantedDocuments(), { count: 3 }),
      threads,
    );
    expect(overview.threads).toBe(threads);
    overview.themes.forEach((theme, place) => {
      const { name, psi } = PLANTED[place];
      expect(theme.words.flat().filter((word) => !word.name.startsWith(name))).toEqual([]);
      expect(theme.tags[0].name).toBe(name);
      theme.psi.forEach((value, at) => expect(Math.abs(Math.log(value / psi[at]))).toBeLessThan(0.3));
      const truePeak = (1000 * (psi[0] - 1)) / (psi[0] + psi[1] - 2);
      expect(Math.abs(peakTime(overview.scale, theme.psi) / DAY - truePeak)).toBeLessThan(40);
      expect(theme.counts.reduce((sum, count) => sum + count)).toBeCloseTo(theme.share * overview.tokens);
      expect(new Set(documentsOfTheme(documents, theme.id).map((document) => document % 3))).toEqual(
        new Set([place]),
      );
      expect(mixtureOf(documents, Uint32Array.of(place))[0].id).toBe(theme.id);
    });
  });

  test('are the same in steps, after a lost worker, and in one go', async () => {
    const input = await inputOf(plantedDocuments(), { count: 7 });
    const whole = await runInline(findThemes, input, 2);
    let step;
    for (let after = 0; after < 80; after = step.overview.sweeps)
      step = await runInline(findThemes, { ...input, after }, 2);
    expect(step).toEqual(whole);
    expect(await runInline(findThemes, { ...input, after: 79 }, 2)).toEqual(whole);
    const saved = { ...whole, basis: '', settings: input.settings, curve: [] };
    expect(parse(savedThemesSchema, saved)).toEqual(saved);
    const reseeded = await runInline(findThemes, { ...input, settings: { ...input.settings, seed: 2 } }, 2);
    expect(reseeded.documents).not.toEqual(whole.documents);
  });

  test('are predicted better by enough themes than by too few', async () => {
    const trials = [];
    await tryCounts.run(await inputOf(plantedDocuments().slice(0, 600)), inlineContext(), (trial) =>
      trials.push(trial),
    );
    const [two, eight] = [2, 8].map((count) => trials.find((trial) => trial.count === count));
    // A theme's 20 words are equally likely, so nothing can do much better than log (1 / 20).
    expect(eight.heldOut).toBeCloseTo(-Math.log(20), 0);
    expect(two.heldOut).toBeLessThan(eight.heldOut - 0.3);
  });
});

test('α is learnt from documents that were drawn with it', async () => {
  const random = seededRandom(1);
  const truth = [0.6, 0.2];
  const documents = Array.from({ length: 1000 }, () => {
    const urn = [...truth];
    return Array.from({ length: 30 }, () => {
      const theme = Number(random() * (urn[0] + urn[1]) >= urn[0]);
      urn[theme]++;
      return 10 * theme + Math.floor(10 * random());
    });
  });
  const settings = { ...priors, themes: 2, sweeps: 150, learnAlpha: true };
  const model = await trainModel({ words: tokensOf(documents) }, settings, inlineContext());
  [...model.alphas].sort((a, b) => b - a).forEach((alpha, at) => expect(alpha).toBeCloseTo(truth[at], 1));
});

test('any corpus keeps its counts and gives no NaN', async () => {
  const document = fc.record({
    words: fc.array(fc.nat(12), { maxLength: 20 }),
    tags: fc.array(fc.nat(3), { maxLength: 2 }),
    time: fc.constantFrom(0, 0, 1, 500, 1000),
  });
  const settings = fc.record({
    themes: fc.constantFrom(1, 2, 16, 17, 50, 1000),
    threads: fc.integer({ min: 1, max: 3 }),
    gamma: fc.constantFrom(0, 1, 2),
    alpha: fc.constantFrom(0.0001, 0.1, 100),
    beta: fc.constantFrom(0.0001, 0.1, 100),
    learnAlpha: fc.boolean(),
  });
  const paths = fc.constantFrom('dense', 'sparse');
  const holds = async (documents, chosen, path) => {
    const [words, tags] = ['words', 'tags'].map((kind) => tokensOf(documents.map((one) => one[kind])));
    const times = Float64Array.from(documents, ({ time }) => time);
    const sampler = new Sampler({ words, tags, times }, { ...priors, ...chosen }, { path });
    await sampler.advance(52, inlineContext(2));
    const model = sampler.model();
    for (const [{ rows }, { counts, totals }] of [
      [words, model.words],
      [tags, model.tags],
    ]) {
      const [terms, byTheme] = [[], new Float64Array(chosen.themes)];
      counts.values.forEach((count, at) => {
        terms.push(...Array(count).fill(counts.offsets.findLastIndex((start) => start <= at)));
        byTheme[counts.indices[at]] += count;
      });
      expect(terms).toEqual(Array.from(rows.indices.toSorted()));
      expect(byTheme).toEqual(totals);
    }
    const densities = [-5, 0, 1000, 9999].flatMap((time) => [...logTimeDensities(model.time)(time)]);
    const mixtures = foldIn(model, { words: words.rows, times }, { sweeps: 3, seed: 1, gamma: chosen.gamma });
    expect([...densities, ...mixtures, ...model.alphas].every(Number.isFinite)).toBe(true);
    expect(mixtures.reduce((sum, share) => sum + share)).toBeCloseTo(documents.length, 2);
  };
  await fc.assert(
    fc.asyncProperty(
      fc.array(document, { minLength: 1, maxLength: 25, size: 'max' }),
      settings,
      paths,
      holds,
    ),
    {
      seed: 1,
      numRuns: 80,
    },
  );
});

test('unused themes, empty documents and a single day are described without NaN', async () => {
  const documents = ['solar wind', '', 'solar flare'].map((text) => ({ text, time: 0 }));
  const { overview } = await runInline(findThemes, await inputOf(documents, { count: 9 }));
  expect(JSON.stringify(overview)).not.toContain('null');
  expect(overview.themes.at(-1)).toMatchObject({ share: 0, psi: [1, 1], label: '' });
});

test('words of one document are dropped, unless the text is ready-made tokens', async () => {
  const documents = ['solar wind wind', 'solar flare'].map((text) => ({ text, time: 0 }));
  const tokens = async (tokenizer) =>
    (await runInline(findThemes, await inputOf(documents, {}, tokenizer))).overview.tokens;
  expect([await tokens('auto'), await tokens('whitespace')]).toEqual([2, 5]);
});

test('a corpus without words, or too large for the memory, is refused', async () => {
  await expect(runInline(findThemes, await inputOf([{ text: '', time: 0 }]))).rejects.toThrow(
    'no-words-for-themes',
  );
  const terms = 600_000;
  const rows = { offsets: Uint32Array.of(0, terms), indices: new Uint32Array(terms).map((_, at) => at) };
  expect(
    () => new Sampler({ words: { rows, terms } }, { ...priors, themes: 1000 }, { path: 'dense' }),
  ).toThrow('too-much-text-for-themes');
});

describe('by hand', () => {
  // Word 0 is twice in theme 0 and once in theme 1; word 1 is once in theme 1.
  const counts = {
    offsets: Uint32Array.of(0, 2, 3),
    indices: Uint32Array.of(0, 1, 1),
    values: Float32Array.of(2, 1, 1),
  };
  const words = { counts, totals: Float64Array.of(2, 2), beta: 1 };

  test('the joint likelihood is the product of the urn draws', () => {
    const themesDrawn = (1 / 2) * (2 / 3) * (1 / 4) * (1 / 2);
    const wordsDrawn = (1 / 2) * (2 / 3) * (1 / 2) * (1 / 3);
    const value = logLikelihoodPerToken({ alphas: Float64Array.of(1, 1), words }, counts);
    expect(value).toBeCloseTo(Math.log(themesDrawn * wordsDrawn) / 4, 12);
  });

  test('a distinctive ranking puts the word that no other theme has first', () => {
    expect(topTerms(words, 0.8, 1)[1]).toEqual([{ term: 1, count: 1, total: 1 }]);
  });

  test('coherence is 1 for words always together, 0 for independent ones and −1 for ones never together', () => {
    const documents = tokensOf([[0, 1, 2, 2], [0, 1], [2, 3], [3]]);
    const values = coherences(documents, [
      [0, 1],
      [0, 2],
      [0, 3],
      [0, 1, 3],
    ]);
    [1, 0, -1, -1 / 3].forEach((value, at) => expect(values[at]).toBeCloseTo(value, 12));
  });
});
