/** A symmetric tridiagonal matrix: `beside[i]`, which is positive, joins rows i and i + 1. */
export interface Tridiagonal {
  diagonal: number[];
  beside: number[];
}

export interface Eigenpair {
  value: number;
  vector: Float64Array;
}

/** Factors shift·I − T as LDLᵀ. Every pivot is positive just if the shift is above every eigenvalue. */
function factor({ diagonal, beside }: Tridiagonal, shift: number, pivots: Float64Array): boolean {
  for (let row = 0; row < diagonal.length; row++) {
    pivots[row] =
      shift - diagonal[row] - (row > 0 ? (beside[row - 1] * beside[row - 1]) / pivots[row - 1] : 0);
    if (!(pivots[row] > 0)) return false;
  }
  return true;
}

/** The largest eigenvalue, which must be positive, by bisection; and its unit vector by inverse iteration. */
export function leadingPair(matrix: Tridiagonal): Eigenpair {
  const { diagonal, beside } = matrix;
  const size = diagonal.length;
  const pivots = new Float64Array(size);
  let low = Math.max(...diagonal);
  let high = 2 * (low + Math.max(...beside));
  while (high - low > 1e-13 * high) {
    const middle = (low + high) / 2;
    if (factor(matrix, middle, pivots)) high = middle;
    else low = middle;
  }
  factor(matrix, high, pivots);
  const vector = new Float64Array(size).fill(1);
  for (let round = 0; round < 2; round++) {
    for (let row = 1; row < size; row++) vector[row] += (beside[row - 1] * vector[row - 1]) / pivots[row - 1];
    let squares = 0;
    for (let row = size - 1, below = 0; row >= 0; row--) {
      below = vector[row] = (vector[row] + beside[row] * below) / pivots[row];
      squares += below * below;
    }
    for (let row = 0; row < size; row++) vector[row] /= Math.sqrt(squares);
  }
  return { value: high, vector };
}
