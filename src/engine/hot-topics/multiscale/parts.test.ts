import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineContext } from '../../../testing/context';
import { termsOf } from '../../../testing/terms';
import { seededRandom } from '../../numbers/random';
import { everyIndex, offsetsOf, rowCount, rowOf, type Rows } from '../../numbers/sparse-rows';
import { graphOf, partitions } from './communities';
import { joinKin } from './kin';
import { pickTopics } from './picks';
import { poolOf } from './pool';
import { falseDiscoveryRates } from './significance';

const range = (from: number, to: number) => everyIndex(to).slice(from);
const listsOf = (rows: Rows) => Array.from({ length: rowCount(rows) }, (_, row) => [...rowOf(rows, row)]);

function rowsOf(lists: ArrayLike<number>[]): Rows {
  return {
    offsets: offsetsOf(lists.map(({ length }) => length)),
    indices: Uint32Array.from(lists.flatMap((list) => Array.from(list))),
  };
}

test('cliques are found at a fine scale, and pairs of cliques at a coarser one', () => {
  const nodes = [...everyIndex(40)];
  const together = (size: number, a: number, b: number) => Math.floor(a / size) === Math.floor(b / size);
  const lists = nodes.map((node) => nodes.filter((other) => other !== node && together(10, node, other)));
  const weights = lists.flatMap((list, node) => list.map((other) => (together(5, node, other) ? 1 : 0.2)));
  const scales = [...partitions(graphOf({ ...rowsOf(lists), values: Float32Array.from(weights) }))];
  const found = scales.map(listsOf);
  const groups = (size: number) =>
    nodes.slice(0, 40 / size).map((at) => [...range(at * size, (at + 1) * size)]);
  expect(found[0]).toEqual(groups(5));
  expect(found.at(-1)).toEqual(groups(10));
  // A node has four links of 1 in its clique, and five of 0.2 to the other.
  expect([...scales[0].closures]).toEqual(groups(5).map(() => expect.closeTo(0.8, 6)));
  expect([...scales.at(-1).closures]).toEqual([1, 1, 1, 1]);
});

const networkOf = (sets: Uint32Array[]) => ({
  ...rowsOf(sets),
  merits: new Float32Array(sets.length),
  lives: Uint8Array.from(sets, (_, at) => 1 + (at % 2)),
});
const poolFrom = (sets: Uint32Array[], merits: number[]) => ({
  merits: Float32Array.from(merits),
  rowsOf: (at: number) => sets[at],
});
const sharedBy = (one: Uint32Array, other: Uint32Array) =>
  Math.max(0, Math.min(one.at(-1), other.at(-1)) + 1 - Math.max(one[0], other[0]));
const jaccardOf = (one: Uint32Array, other: Uint32Array) =>
  sharedBy(one, other) / (one.length + other.length - sharedBy(one, other));
const stretches = (rows: number) =>
  fc.array(
    fc
      .tuple(fc.nat(rows), fc.integer({ min: 1, max: 20 }))
      .map(([from, power]) => range(from, from + 3 + Math.round(rows ** (power / 20)))),
    { minLength: 1, maxLength: 60, size: 'max' },
  );

test.each([
  [300, 5],
  [20_000, 1.5],
])('in %d rows, stability is the sum of Jaccard cubed over every pair of like size', (rows, digits) =>
  fc.assert(
    fc.asyncProperty(stretches(rows), stretches(rows), async (first, second) => {
      const found = [first, second].map(networkOf);
      const [pool, threaded] = await Promise.all(
        [1, 3].map((threads) => poolOf(found, 2 * rows + 3, inlineContext(threads))),
      );
      expect(threaded.merits).toEqual(pool.merits);
      const lives = found.flatMap((network) => [...network.lives]);
      pool.merits.forEach((merit, at) => {
        const own = pool.rowsOf(at);
        const stability = [...first, ...second].reduce((sum, other, place) => {
          const alike = Math.max(own.length / other.length, other.length / own.length) <= 2.5;
          return alike ? sum + lives[place] * jaccardOf(own, other) ** 3 : sum;
        }, 0);
        expect(merit).toBeCloseTo(0.4 * Math.log(stability), digits);
      });
    }),
    { seed: 1, numRuns: 15 },
  ),
);

test('the picks are those of appraising the best candidate from scratch at every turn', () =>
  fc.assert(
    fc.property(stretches(400), fc.nat(), (sets, seed) => {
      const random = seededRandom(seed);
      const merits = sets.map(() => Math.fround(3 * random()));
      const picked: number[] = [];
      const appraise = (rows: Uint32Array, at: number) => {
        const likest = Math.max(0, ...picked.map((pick) => jaccardOf(rows, sets[pick])));
        const isMixed = picked.some(
          (pick) =>
            sets[pick].length < rows.length &&
            sharedBy(rows, sets[pick]) >= 0.66 * sets[pick].length &&
            (rows.length < 8 * sets[pick].length || merits[pick] - merits[at] > 0.7),
        );
        const costs = Array.from(rows, (row) => {
          const sizes = picked.filter((pick) => sets[pick].includes(row)).map((pick) => sets[pick].length);
          return sizes.length === 0 ? 0 : Math.max(...sizes) >= rows.length ? 0.45 : 2;
        });
        const cost = costs.reduce((sum, one) => sum + one) / rows.length;
        return likest > 0.5 || isMixed ? -Infinity : merits[at] - 2 * likest - cost;
      };
      const lowest = [...merits];
      for (let best; (best = Math.max(...lowest)) > -Infinity;) {
        const at = lowest.indexOf(best);
        const merit = Math.fround(appraise(sets[at], at));
        if (merit >= best) picked.push(at);
        lowest[at] = merit >= best ? -Infinity : merit;
      }
      expect(new Set(pickTopics(poolFrom(sets, merits), 803))).toEqual(
        new Set(picked.map((pick) => sets[pick])),
      );
    }),
    { seed: 1, numRuns: 40 },
  ));

test('picking skips near copies and mixed bags, and puts a large whole before its knot', () => {
  const [knot, story, copy, bag, whole] = [
    range(0, 4),
    range(50, 60),
    range(51, 61),
    range(50, 80),
    range(0, 40),
  ];
  const pool = poolFrom([story, knot, copy, bag, whole], [0, -0.1, -0.2, -0.3, -0.4]);
  expect(pickTopics(pool, 80)).toEqual([story, whole, knot]);
});

test("false discovery rates are chance's count over ours, and never fall with a weaker score", () => {
  const rates = falseDiscoveryRates([10, -Infinity, 10, 10 + 1.25 * Math.log(100)], 10);
  expect([...rates]).toEqual([1 / 3, 1, 1 / 3, 0.01].map((rate) => expect.closeTo(rate, 5)));
});

test('a place and its people are one word, and other words stay apart', async () => {
  const terms = await termsOf([
    'Iraq Lebanon Chile Pakistan Iran',
    'Iraqi Lebanese Chilean Pakistani Ireland Iraq',
  ]);
  const { counts, frequencies } = joinKin(terms.counts, terms.spellings);
  expect(listsOf(counts)).toEqual([
    [0, 1, 2, 3, 4],
    [0, 1, 2, 3, terms.spellings.indexOf('Ireland')],
  ]);
  expect([frequencies[0], counts.values[5]]).toEqual([2, 2]);
});
