import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inlineContext, runInline } from '../../../testing/context';
import { DAY } from '../../corpus/clock';
import { corpusOf } from '../../corpus/corpus';
import { seededRandom } from '../../numbers/random';
import { rowOf } from '../../numbers/sparse-rows';
import extractTerms from '../../text/extract-terms.task';
import { defaultTopicSettings } from '../settings';
import { streamOf } from '../stream';
import { fisher, kleinberg, rankWords } from './detectors';
import { fisherMeasure } from './fisher';
import { kleinbergMeasure } from './kleinberg';

async function streamFrom(documents) {
  const corpus = corpusOf(documents.map(([day, text]) => ({ time: day * DAY, text })));
  return streamOf(corpus, await runInline(extractTerms, { corpus, settings: { tokenizer: 'whitespace' } }));
}

async function findAll(detector, stream, threads = 1) {
  const found = [];
  for await (const { rows } of detector.find(stream, defaultTopicSettings, inlineContext(threads)))
    found.push([...rows]);
  return found;
}

/** Every word's best interval by trying every pair of its days. */
function exhaustive(stream, measureOf) {
  const all = [...stream.steps.keys()];
  const bursts = [];
  for (let term = 0; term < stream.termCount; term++) {
    const holders = all.filter((row) => rowOf(stream.counts, row).includes(term));
    if (holders.length < 2) continue;
    const days = [...new Set(holders.map((row) => stream.steps[row]))];
    let best = { term, score: 1e-5, rows: [] };
    for (const first of days) {
      for (const last of days.filter((day) => day >= first)) {
        const inside = (row) => stream.steps[row] >= first && stream.steps[row] <= last;
        const rows = holders.filter(inside);
        const score = measureOf(holders.length).score(rows.length, all.filter(inside).length - rows.length);
        if (score > best.score) best = { term, score, rows };
      }
    }
    if (best.rows.length > 0) bursts.push(best);
  }
  return bursts.toSorted((a, b) => b.score - a.score || a.term - b.term);
}

test('the measures agree with cases worked by hand', () => {
  // 3 of an interval's 4 documents hold a word that 4 of 10 hold.
  expect(kleinbergMeasure(10)(4).score(3, 1)).toBeCloseTo(
    3 * Math.log(0.75 / 0.4) + Math.log(0.25 / 0.6),
    12,
  );
  expect(fisherMeasure(10)(4).score(3, 1)).toBeCloseTo(-Math.log((4 * 6 + 1) / 210), 12);
  expect(fisherMeasure(10)(4).bound(3, 1)).toBeCloseTo(-Math.log((4 * 6) / 210), 12);
  expect(kleinbergMeasure(10)(4).score(1, 3)).toBe(0);
});

describe.each([
  ['kleinberg', kleinberg, kleinbergMeasure],
  ['fisher', fisher, fisherMeasure],
])('%s', (name, detector, family) => {
  test('pruning loses nothing against the exhaustive search', async () => {
    // Some words depend on the day, so that there are real bursts as well as noise.
    const document = fc
      .tuple(fc.nat(29), fc.array(fc.nat(7), { minLength: 1, maxLength: 4 }), fc.integer({ min: 2, max: 6 }))
      .map(([day, words, width]) => [day, [...words, `w${width}-${Math.floor(day / width)}`].join(' ')]);
    const documents = fc.array(document, { minLength: 2, maxLength: 90, size: 'max' });
    await fc.assert(
      fc.asyncProperty(documents, fc.integer({ min: 1, max: 50 }), async (made, count) => {
        const stream = await streamFrom(made);
        const ranked = await rankWords(stream, name, count, inlineContext());
        expect(ranked.map((burst) => ({ ...burst, rows: [...burst.rows] }))).toEqual(
          exhaustive(stream, family(stream.size)).slice(0, count),
        );
      }),
      { seed: 1, numRuns: 120 },
    );
  });

  test('a topic is the holders inside the interval, given once however many words lead to it', async () => {
    const days = Array.from({ length: 20 }, (_, day) => [
      day,
      day >= 8 && day <= 11 ? 'news hong kong' : 'news',
    ]);
    expect(await findAll(detector, await streamFrom([...days, [19, 'news kong']]))).toEqual([[8, 9, 10, 11]]);
  });

  test('the list goes on past the first batch, the same on any number of threads', async () => {
    const random = seededRandom(1);
    const text = (day) => Array.from({ length: 90 }, () => Math.floor(4 * day + 300 * random())).join(' ');
    const stream = await streamFrom(Array.from({ length: 1500 }, (_, row) => [row % 50, text(row % 50)]));
    const found = await findAll(detector, stream);
    expect(found.length).toBeGreaterThan(400);
    expect(new Set(found.map(String)).size).toBe(found.length);
    expect((await findAll(detector, stream, 3)).join(';')).toBe(found.join(';'));
  });
});
