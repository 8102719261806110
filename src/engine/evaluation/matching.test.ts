import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEAST_MATCH, matchTopics } from './matching';
import { splitDocuments } from './overlap';

const typed = (lists) => lists.map((topics) => topics.map((documents) => Uint32Array.from(documents)));

test('the closest topics are joined, one from each list', () => {
  const lists = [
    [
      [0, 1, 2, 3],
      [6, 7],
    ],
    [
      [0, 1],
      [0, 1, 2],
      [8, 9],
    ],
    [
      [8, 9],
      [1, 2, 3],
    ],
  ];
  const { pairs, stories } = matchTopics(typed(lists), 10);
  expect(stories).toEqual([
    [0, 1],
    [2, 0, 3],
    [3, 0],
  ]);
  expect(pairs.map(({ shared, f }) => [shared, Math.round(f)])).toEqual([
    [2, 100],
    [3, 86],
    [3, 86],
    [2, 67],
  ]);
});

test('a pair splits into what both and what only one found', () => {
  const split = splitDocuments(Uint32Array.of(5, 1, 3), Uint32Array.of(3, 9, 5));
  expect([[...split.first], [...split.both], [...split.second]]).toEqual([[1], [5, 3], [9]]);
});

test('pairs are close, counted rightly, and of one story that no list tells twice', () => {
  const topics = fc.array(fc.uniqueArray(fc.nat(11), { minLength: 1 }), { maxLength: 6 });
  fc.assert(
    fc.property(fc.array(topics, { maxLength: 4 }), (lists) => {
      const { pairs, stories } = matchTopics(typed(lists), 12);
      for (const told of stories) expect(new Set(told).size).toBe(told.length);
      for (const {
        topics: [one, other],
        shared,
        f,
      } of pairs) {
        expect(stories[one.list][one.rank]).toBe(stories[other.list][other.rank]);
        const both = lists[one.list][one.rank].filter((document) =>
          lists[other.list][other.rank].includes(document),
        );
        expect(shared).toBe(both.length);
        expect(f).toBeGreaterThanOrEqual(LEAST_MATCH);
      }
    }),
    { seed: 1 },
  );
});
