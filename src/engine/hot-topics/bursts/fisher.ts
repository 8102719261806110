// Higashino, Kumano, Kimura and Saito, "Extending SR-method for Extracting Hot Topics in Document Streams", 4.2.2.
import { logUpperTail } from '../../numbers/hypergeometric';
import { isExcess, type Measure } from './measure';

/** Minus the log of the one-sided hypergeometric tail. The tail's first term alone gives the bound. */
export function fisherMeasure(total: number): (holders: number) => Measure {
  const logFactorial = new Float64Array(total + 1);
  // Compensated, so that a million terms stay within the search's slack.
  for (let n = 2, lost = 0; n <= total; n++) {
    const term = Math.log(n) - lost;
    logFactorial[n] = logFactorial[n - 1] + term;
    lost = logFactorial[n] - logFactorial[n - 1] - term;
  }
  const logChoose = (n: number, k: number): number => logFactorial[n] - logFactorial[k] - logFactorial[n - k];
  return (holders) => ({
    score: (hits, misses) =>
      isExcess(hits, misses, holders, total) ? -logUpperTail(hits, hits + misses, holders, total) : 0,
    bound: (hits, misses) =>
      isExcess(hits, misses, holders, total)
        ? logChoose(total, hits + misses) - logChoose(holders, hits) - logChoose(total - holders, misses)
        : 0,
  });
}
