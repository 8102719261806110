// Loader, "Fast and accurate computation of binomial probabilities" (2000). Differences of log
// factorials would lose nine digits on a large corpus; his saddle-point form loses none.
import gammaln from '@stdlib/math-base-special-gammaln';

const LOG_TWO_PI = Math.log(2 * Math.PI);
const SMALL_STIRLING_ERRORS = Float64Array.from(
  { length: 32 },
  (_, n) => gammaln(n + 1) - (n + 0.5) * Math.log(n) + n - LOG_TWO_PI / 2,
);

/** log n! less Stirling's formula for it. */
function stirlingError(n: number): number {
  if (n < SMALL_STIRLING_ERRORS.length) return SMALL_STIRLING_ERRORS[n];
  const square = 1 / (n * n);
  return (1 / 12 - (1 / 360 - (1 / 1260 - square / 1680) * square) * square) / n;
}

function deviance(count: number, mean: number): number {
  return count * Math.log1p((count - mean) / mean) - (count - mean);
}

function logBinomial(hits: number, trials: number, rate: number, missRate: number): number {
  const misses = trials - hits;
  if (hits === 0) return trials * Math.log1p(-rate);
  if (misses === 0) return trials * Math.log1p(-missRate);
  return (
    stirlingError(trials) -
    stirlingError(hits) -
    stirlingError(misses) -
    deviance(hits, trials * rate) -
    deviance(misses, trials * missRate) -
    (LOG_TWO_PI + Math.log((hits * misses) / trials)) / 2
  );
}

function logProbability(hits: number, drawn: number, marked: number, total: number): number {
  const rate = drawn / total;
  const missRate = (total - drawn) / total;
  return (
    logBinomial(hits, marked, rate, missRate) +
    logBinomial(drawn - hits, total - marked, rate, missRate) -
    logBinomial(drawn, total, rate, missRate)
  );
}

/** Sums outwards from `hits`, which must not lie below the mean, until terms no longer count. */
function logFallingTail(hits: number, drawn: number, marked: number, total: number): number {
  let rest = 0;
  for (let at = hits, term = 1; term > rest * Number.EPSILON; at++) {
    term *= ((drawn - at) * (marked - at)) / ((at + 1) * (total - drawn - marked + at + 1));
    rest += term;
  }
  return logProbability(hits, drawn, marked, total) + Math.log1p(rest);
}

/**
 * Fisher's one-sided exact test: the log of the chance of `hits` or more marked items among
 * `drawn`, when `marked` of `total` are marked.
 */
export function logUpperTail(hits: number, drawn: number, marked: number, total: number): number {
  if (hits <= Math.max(0, drawn + marked - total)) return 0;
  if (hits > Math.min(drawn, marked)) return -Infinity;
  if (hits * total > drawn * marked + total / 2) return logFallingTail(hits, drawn, marked, total);
  // Near 1, the digits are in the other tail: too many unmarked items.
  return Math.log1p(-Math.exp(logFallingTail(drawn - hits + 1, drawn, total - marked, total)));
}
