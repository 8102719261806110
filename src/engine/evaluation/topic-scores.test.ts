import fc from 'fast-check';
import { expect, test } from 'vitest';
import { labelColumn } from '../corpus/label-column';
import { scoreTopics } from './topic-scores';

const truth = labelColumn([['a'], ['a'], ['a'], ['a', 'b'], ['b'], ['b'], [], [], ['c'], ['c']]);

test('agrees with an independent Python implementation', () => {
  const ranked = [[0, 1, 6], [6, 7], [3, 4, 5, 6, 7], [0, 1, 2, 3, 4], [9], [4, 5], [0, 1, 2]];
  const { curve, fAtL, area, matches } = scoreTopics(truth, ranked);
  expect(fAtL).toBeCloseTo(44.047619047619044, 11);
  expect(area).toBeCloseTo(76.37471655328798, 11);
  expect(curve).toHaveLength(28);
  expect(curve.at(-1)).toEqual({ k: 30, f: expect.closeTo(78.51851851851852, 11) });
  expect(matches[0]).toEqual({ rank: 3, precision: 80, recall: 100, f: 800 / 9 });
  expect(matches.map((match) => match?.rank)).toEqual([3, 5, 4]);
});

test('a method that finds nothing scores nothing', () => {
  expect(scoreTopics(truth, [])).toMatchObject({ fAtL: 0, area: 0, matches: [null, null, null] });
});

test('a label on no document is no true topic', () => {
  const { curve } = scoreTopics({ ...labelColumn([['a'], []]), names: ['a', 'unused'] }, [[0]]);
  expect(curve[0]).toEqual({ k: 1, f: 100 });
});

test('every point of the curve follows the definition', () => {
  const documents = fc.uniqueArray(fc.nat(9), { minLength: 1 });
  const sets = [
    [0, 1, 2, 3],
    [3, 4, 5],
    [8, 9],
  ];
  const measure = (set, found) =>
    (200 * set.filter((one) => found.includes(one)).length) / (set.length + found.length);
  fc.assert(
    fc.property(fc.array(documents, { maxLength: 35, size: 'max' }), (ranked) => {
      for (const { k, f } of scoreTopics(truth, ranked).curve) {
        const best = sets.map((set) =>
          Math.max(0, ...ranked.slice(0, k).map((found) => measure(set, found))),
        );
        expect(f).toBeCloseTo((best[0] + best[1] + best[2]) / 3, 9);
      }
    }),
    { seed: 1 },
  );
});
