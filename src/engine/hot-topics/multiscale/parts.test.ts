import { expect, test } from 'vitest';
import { termsOf } from '../../../testing/terms';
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
  const found = [...partitions(graphOf({ ...rowsOf(lists), values: Float32Array.from(weights) }))].map(
    listsOf,
  );
  const groups = (size: number) =>
    nodes.slice(0, 40 / size).map((at) => [...range(at * size, (at + 1) * size)]);
  expect(found[0]).toEqual(groups(5));
  expect(found.at(-1)).toEqual(groups(10));
});

test('a candidate that comes back gains on one that does not', () => {
  const network = (sets: Uint32Array[]) => ({
    ...rowsOf(sets),
    merits: new Float32Array(sets.length),
    lives: new Uint8Array(sets.length).fill(1),
  });
  const pool = poolOf([network([range(0, 4), range(10, 15)]), network([range(0, 8)])], 15);
  const [small, alone, large] = pool.map(({ merit }) => merit);
  expect(alone).toBe(0);
  expect(small).toBeGreaterThan(0);
  expect(large).toBe(small);
});

test('picking skips near copies and mixed bags, and puts a large whole before its knot', () => {
  const [knot, story, copy, bag, whole] = [
    range(0, 4),
    range(50, 60),
    range(51, 61),
    range(50, 80),
    range(0, 40),
  ];
  const pool = [story, knot, copy, bag, whole].map((rows, rank) => ({ rows, merit: -rank / 10 }));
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
