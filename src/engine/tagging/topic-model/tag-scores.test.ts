import { expect, test } from 'vitest';
import { scoreByThemes, themeWeights } from './tag-scores';

// Two themes, of two words and of two tags. Theme 0 is Beta(1, 3), which is early; theme 1 is Beta(3, 1).
const counts = (values) => ({
  counts: {
    offsets: Uint32Array.of(0, 2, 4),
    indices: Uint32Array.of(0, 1, 0, 1),
    values: Float32Array.from(values),
  },
  totals: Float64Array.of(values[0] + values[2], values[1] + values[3]),
  beta: 1,
});
const model = {
  themes: 2,
  alphas: Float64Array.of(1, 1),
  words: counts([1, 1, 1, 1]),
  tags: counts([7, 1, 1, 1]),
  time: { first: 0, last: 100, margin: 0, psi1: Float64Array.of(1, 3), psi2: Float64Array.of(3, 1) },
};

test("the paper's score, worked by hand for a document with no words", () => {
  const document = {
    size: 1,
    tokens: { offsets: Uint32Array.of(0, 0), indices: new Uint32Array() },
    times: Float64Array.of(25),
  };
  const weights = themeWeights(
    model,
    { sweeps: 5, samples: 1, seed: 1, gamma: 0, timeInScore: 'themes' },
    document,
  );
  // θ is even, and the densities at 1/4 are 27/16 and 3/16. φ′ of tag 0 is 8/10 and 2/4.
  const [first, second] = scoreByThemes(model, weights, []);
  expect(first).toBeCloseTo(0.9 * 0.8 + 0.1 * 0.5, 5);
  expect(second).toBeCloseTo(0.9 * 0.2 + 0.1 * 0.5, 5);
});
