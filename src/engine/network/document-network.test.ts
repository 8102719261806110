import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineContext } from '../../testing/context';
import { seededRandom } from '../numbers/random';
import { columnCounts, offsetsOf, rowOf, type SparseRows } from '../numbers/sparse-rows';
import { documentNetwork } from './document-network';
import { strongestLinks } from './strongest-links';
import { survey, SURVEY_BINS } from './survey';
import { inverseFrequencies, unitVectors } from './vectors';

function timed(table: number[][], steps: number[], period: number) {
  const rows = table.map((row) => [...row.keys()].filter((term) => row[term] > 0));
  const counts = {
    offsets: offsetsOf(rows.map((row) => row.length)),
    indices: Uint32Array.from(rows.flat()),
    values: Float32Array.from(table.flat().filter((count) => count > 0)),
  };
  const termCount = table[0].length;
  const vectors = unitVectors(counts, inverseFrequencies(columnCounts(counts, termCount), table.length));
  return { vectors, termCount, steps: Int32Array.from(steps), period };
}

function weightAt(links: SparseRows, row: number, other: number) {
  const at = rowOf(links, row).indexOf(other);
  return at < 0 ? 0 : links.values[links.offsets[row] + at];
}

function allPairs(table: number[][], steps: number[], period: number) {
  const idf = table[0].map((_, term) => Math.log(table.length / table.filter((row) => row[term] > 0).length));
  const vectors = table.map((row) => row.map((count, term) => (count ? count * idf[term] : 0)));
  const cosine = (a: number[], b: number[]) =>
    a.reduce((sum, value, term) => sum + value * b[term], 0) / (Math.hypot(...a) * Math.hypot(...b)) || 0;
  return vectors.map((a, i) =>
    vectors.map((b, j) =>
      i === j ? -1 : cosine(a, b) + Math.log(1 - Math.abs(steps[i] - steps[j]) / period),
    ),
  );
}

test('weighs a link as the paper does, worked by hand', async () => {
  // Every word is in two of four texts, so a pair that shares one word of two has cosine 1/2.
  const documents = timed(
    [
      [1, 1, 0, 0],
      [0, 1, 1, 0],
      [0, 0, 1, 1],
      [1, 0, 0, 1],
    ],
    [0, 0, 1, 9],
    10,
  );
  const links = await documentNetwork(documents, 0.3, inlineContext());
  expect([...links.indices]).toEqual([1, 0, 2, 1]);
  expect(weightAt(links, 0, 1)).toBeCloseTo(0.5, 6);
  expect(weightAt(links, 1, 2)).toBeCloseTo(0.5 + Math.log(0.9), 6);
});

const streams = fc.integer({ min: 1, max: 60 }).chain((size) =>
  fc.record({
    table: fc.array(fc.array(fc.constantFrom(0, 0, 0, 1, 1, 3), { minLength: 7, maxLength: 7 }), {
      minLength: size,
      maxLength: size,
    }),
    steps: fc
      .array(fc.nat(19), { minLength: size, maxLength: size })
      .map((steps) => steps.toSorted((a, b) => a - b)),
    tau: fc.nat(99).map((percent) => percent / 100),
  }),
);

test('the pruned network is the all-pairs one', () =>
  fc.assert(
    fc.asyncProperty(streams, async ({ table, steps, tau }) => {
      const links = await documentNetwork(timed(table, steps, 20), tau, inlineContext());
      const wrong = allPairs(table, steps, 20).flatMap((row, i) =>
        row.filter(
          (sim, j) =>
            Math.abs(sim - tau) > 1e-6 && Math.abs(weightAt(links, i, j) - (sim > tau ? sim : 0)) > 1e-6,
        ),
      );
      expect(wrong).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  ));

test('a survey of every row counts the links at each τ', () =>
  fc.assert(
    fc.property(streams, ({ table, steps, tau }) => {
      const sims = allPairs(table, steps, 20).flat();
      const counted = 2 * survey(timed(table, steps, 20), Infinity).links[Math.round(tau * SURVEY_BINS)];
      expect(counted).toBeGreaterThanOrEqual(sims.filter((sim) => sim > tau + 1e-6).length);
      expect(counted).toBeLessThanOrEqual(sims.filter((sim) => sim > tau - 1e-6).length);
    }),
    { seed: 1, numRuns: 50 },
  ));

test('the number of threads changes nothing', async () => {
  const random = seededRandom(1);
  const table = Array.from({ length: 2000 }, () => Array.from({ length: 300 }, () => +(random() < 0.4)));
  const documents = timed(
    table,
    table.map((_, row) => row >> 5),
    63,
  );
  const [one, three] = await Promise.all(
    [1, 3].map((threads) => documentNetwork(documents, 0.47, inlineContext(threads))),
  );
  expect(one.indices.length).toBeGreaterThan(1000);
  expect(three).toEqual(one);
});

test("thinning keeps each node's strongest links, once", () => {
  const triangle = {
    offsets: Uint32Array.of(0, 2, 4, 6),
    indices: Uint32Array.of(1, 2, 0, 2, 0, 1),
    values: Float32Array.of(3, 1, 3, 2, 1, 2),
  };
  expect(strongestLinks(triangle, 1)).toEqual({
    source: Uint32Array.of(0, 1),
    target: Uint32Array.of(1, 2),
    weight: Float32Array.of(3, 2),
  });
});
