const MOST_STEPS = 30;
const SETTLED = 1e-3;

/** Rows of signals, end to end, each with whether its suggestion was right. */
export interface Outcomes {
  signals: number[];
  right: number[];
}

export function chance(weights: ArrayLike<number>, signals: ArrayLike<number>, from: number = 0): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += weights[at] * signals[from + at];
  return 1 / (1 + Math.exp(-sum));
}

/** Solves a positive definite system by elimination, in place. */
function solve(matrix: Float64Array[], vector: Float64Array): void {
  matrix.forEach((pivot, column) => {
    matrix.forEach((row, other) => {
      if (other === column) return;
      const factor = row[column] / pivot[column];
      for (let at = column; at < row.length; at++) row[at] -= factor * pivot[at];
      vector[other] -= factor * vector[column];
    });
  });
  matrix.forEach((row, at) => (vector[at] /= row[at]));
}

/**
 * Logistic regression by Newton's method, under a Gaussian prior of precision `pull` around `prior`,
 * which is what a handful of outcomes falls back on.
 */
export function fitLogistic({ signals, right }: Outcomes, prior: number[], pull: number): Float32Array {
  const width = prior.length;
  // From zero, where the curvature is greatest, Newton's steps fall short rather than overshoot.
  const weights = new Float64Array(width);
  for (let step = 0; step < MOST_STEPS; step++) {
    const move = weights.map((weight, at) => pull * (prior[at] - weight));
    const curvature = prior.map((_, row) => weights.map((_weight, column) => (row === column ? pull : 0)));
    for (let row = 0, from = 0; row < right.length; row++, from += width) {
      const expected = chance(weights, signals, from);
      for (let a = 0; a < width; a++) {
        move[a] += (right[row] - expected) * signals[from + a];
        const scaled = expected * (1 - expected) * signals[from + a];
        const sums = curvature[a];
        for (let b = 0; b <= a; b++) sums[b] += scaled * signals[from + b];
      }
    }
    for (let a = 0; a < width; a++) for (let b = 0; b < a; b++) curvature[b][a] = curvature[a][b];
    solve(curvature, move);
    const longest = Math.max(...move.map(Math.abs));
    move.forEach((length, at) => (weights[at] += length / Math.max(1, longest / 2)));
    if (longest < SETTLED) break;
  }
  return Float32Array.from(weights);
}
