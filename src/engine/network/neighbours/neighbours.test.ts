import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runInline } from '../../../testing/context';
import { DAY } from '../../corpus/clock';
import { corpusOf } from '../../corpus/corpus';
import { streamOf } from '../../hot-topics/stream';
import { seededRandom } from '../../numbers/random';
import { everyIndex, rowCount, rowOf, transpose, type SparseRows } from '../../numbers/sparse-rows';
import { shares } from '../../runtime/task';
import extractTerms from '../../text/extract-terms.task';
import { neighbourLinks } from './links';
import { nearestNeighbours, timeDecay } from './nearest';
import { wordVectors } from './word-vectors';

async function streamFrom(documents: { day: number; words: (number | string)[] }[]) {
  const corpus = corpusOf(documents.map(({ day, words }) => ({ time: day * DAY, text: words.join(' ') })));
  return streamOf(corpus, await runInline(extractTerms, { corpus, settings: { tokenizer: 'whitespace' } }));
}

function dense(matrix: SparseRows, columns: number) {
  return Array.from({ length: rowCount(matrix) }, (_, row) => {
    const values = Array.from({ length: columns }, () => 0);
    rowOf(matrix, row).forEach((column, at) => (values[column] += matrix.values[matrix.offsets[row] + at]));
    return values;
  });
}

const corpora = fc.array(
  fc.record({ day: fc.nat(30), words: fc.array(fc.nat(25), { minLength: 1, maxLength: 8 }) }),
  { minLength: 2, maxLength: 30 },
);

test('with enough reach, the neighbours are those of a search through every pair', () =>
  fc.assert(
    fc.asyncProperty(corpora, async (documents) => {
      const stream = await streamFrom(documents);
      const { steps, termCount } = stream;
      const vectors = wordVectors(stream.counts, stream);
      const decay = timeDecay(stream.clock.length, 0.2 * stream.clock.length);
      const uses = transpose(vectors, termCount);
      const [found] = nearestNeighbours({
        vectors,
        uses,
        steps,
        decays: [decay],
        count: 3,
        reach: 30,
        part: 0,
        parts: 1,
      });
      const rows = dense(vectors, termCount);
      rows.forEach((vector, row) => {
        const weights = rows.map((other, at) => {
          const cosine = other.reduce((sum, value, term) => sum + value * vector[term], 0);
          return at === row ? 0 : cosine * Math.exp((-5 * Math.abs(steps[at] - steps[row])) / decay.length);
        });
        const best = [...weights, 0].toSorted((a, b) => b - a).slice(0, 3);
        best.forEach((weight, place) => {
          expect(found.weights[3 * row + place]).toBeCloseTo(weight, 5);
          expect(weight && weights[found.rows[3 * row + place]]).toBeCloseTo(weight, 5);
        });
      });
    }),
    { seed: 1, numRuns: 40 },
  ));

test('in a stream longer than the table of cosines, each share finds the nearest within reach', async () => {
  const random = seededRandom(2);
  const words = () => Array.from({ length: 3 }, () => Math.floor(300 * random()));
  const stream = await streamFrom(Array.from({ length: 2000 }, (_, day) => ({ day, words: words() })));
  const vectors = wordVectors(stream.counts, stream);
  const uses = transpose(vectors, stream.termCount);
  const search = { vectors, uses, steps: stream.steps, decays: [timeDecay(2000, 900)], count: 1, reach: 4 };
  const found = shares(search, 3).flatMap((share) => [...nearestNeighbours(share)[0].weights]);
  const rows = dense(vectors, stream.termCount);
  rows.forEach((vector, row) => {
    const cosines = new Map();
    for (const term of rowOf(vectors, row)) {
      const users = [...rowOf(uses, term)];
      for (const other of users.filter((user, at) => user !== row && Math.abs(at - users.indexOf(row)) <= 4))
        cosines.set(other, (cosines.get(other) ?? 0) + vector[term] * rows[other][term]);
    }
    const weights = [...cosines].map(([other, cosine]) => cosine * Math.exp(-Math.abs(other - row) / 900));
    expect(found[row]).toBeCloseTo(Math.max(0, ...weights), 5);
  });
});

test('links are symmetric, and follow the order in which the rows are given', () =>
  fc.assert(
    fc.asyncProperty(corpora, async (documents) => {
      const stream = await streamFrom(documents);
      const rows = everyIndex(stream.size);
      const links = dense(await neighbourLinks(stream, rows), stream.size);
      const reversed = dense(await neighbourLinks(stream, rows.toReversed()), stream.size);
      expect(links).toEqual(links.map((_, row) => links.map((other) => other[row])));
      expect(reversed).toEqual(links.map((row) => row.toReversed()).toReversed());
    }),
    { seed: 1, numRuns: 40 },
  ));

test('two rows with the same words on the same day have one link of weight 1', async () => {
  const stream = await streamFrom([
    { day: 0, words: ['storm', 'coast'] },
    { day: 0, words: ['storm', 'coast'] },
    { day: 1, words: ['budget'] },
  ]);
  const links = await neighbourLinks(stream, everyIndex(3));
  expect([...links.indices]).toEqual([1, 0]);
  expect(links.values[0]).toBeCloseTo(1, 5);
});

test('a word weighs more at the start of a text', async () => {
  const stream = await streamFrom([
    { day: 0, words: ['storm', 'coast'] },
    { day: 1, words: ['coast', 'storm'] },
  ]);
  const [first, second] = dense(wordVectors(stream.counts, stream), 2);
  expect(first[0] / first[1]).toBeCloseTo(2 / (1 + 5 / 6), 5);
  expect(second).toEqual(first.toReversed());
});
