import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineContext } from '../../../testing/context';
import { seededRandom } from '../../numbers/random';
import { everyIndex, offsetsOf } from '../../numbers/sparse-rows';
import { fitLogistic } from '../logistic';
import { fitLinear, scoreTags } from './linear';

const [SIZE, FEATURES, TAGS] = [30, 6, 19];

/** Gradient descent on ½|w|² + Σ C·max(0, 1 − y(w·x − 1))², with C as the docs give it. */
function slowMargins(points, isPositive) {
  let weights = Array(FEATURES).fill(0);
  const margin = (point) => point.reduce((sum, value, at) => sum + value * weights[at], -1);
  for (let step = 0; step < 600; step++) {
    const slope = [...weights];
    points.forEach((point, row) => {
      const sign = isPositive(row) ? 1 : -1;
      const cost = 0.3 * (sign > 0 ? 2 : 1) * Math.exp(row / SIZE - 0.5);
      const shortfall = Math.max(0, 1 - sign * margin(point));
      point.forEach((value, at) => (slope[at] -= 2 * cost * sign * shortfall * value));
    });
    weights = weights.map((weight, at) => weight - 0.03 * slope[at]);
  }
  return points.map(margin);
}

test('the kernel reaches the optimum that plain gradient descent finds', async () => {
  const agrees = async (seed) => {
    const random = seededRandom(seed);
    const points = Array.from({ length: SIZE }, () => Array.from({ length: FEATURES }, () => random() - 0.3));
    const lists = points.map(() => [...everyIndex(TAGS)].filter(() => random() < 0.2));
    const vectors = {
      offsets: offsetsOf(points.map(() => FEATURES)),
      indices: Uint32Array.from(points.flatMap(() => [...everyIndex(FEATURES)])),
      values: Float32Array.from(points.flat()),
    };
    const tags = {
      offsets: offsetsOf(lists.map(({ length }) => length)),
      indices: Uint32Array.from(lists.flat()),
    };
    const problem = {
      vectors,
      tags,
      features: FEATURES,
      tagCount: TAGS,
      rows: everyIndex(SIZE),
      passes: 40,
      seed,
      progress: [0, 1],
    };
    const linear = await fitLinear(problem, inlineContext(2));
    const scores = new Float64Array(TAGS);
    for (const tag of [0, 7, 15, 18]) {
      slowMargins(points, (row) => lists[row].includes(tag)).forEach((expected, row) => {
        scoreTags(linear, vectors, row, scores);
        expect(Math.abs(scores[tag] - expected)).toBeLessThan(0.04);
      });
    }
  };
  await fc.assert(fc.asyncProperty(fc.nat(), agrees), { seed: 1, numRuns: 5 });
});

test('logistic regression finds the log odds, and falls back on its prior without data', () => {
  // Right 1 time in 4 where the signal is 0, and 3 times in 4 where it is 1.
  const outcomes = {
    signals: [1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1],
    right: [1, 0, 0, 0, 1, 1, 1, 0],
  };
  const [constant, slope] = fitLogistic(outcomes, [5, -5], 1e-6);
  expect(constant).toBeCloseTo(-Math.log(3), 3);
  expect(slope).toBeCloseTo(2 * Math.log(3), 3);
  expect([...fitLogistic({ signals: [], right: [] }, [3, -1], 1)]).toEqual([3, -1]);
});
