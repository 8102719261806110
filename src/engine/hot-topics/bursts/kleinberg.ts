// Kleinberg, "Bursty and Hierarchical Structure in Streams", as a baseline in Higashino, Kumano, Kimura and
// Saito, "Extending SR-method for Extracting Hot Topics in Document Streams", 4.2.1.
import { isExcess, type Measure } from './measure';

/** The log ratio of binomial likelihoods: the interval's own rate against the overall rate. */
export function kleinbergMeasure(total: number): (holders: number) => Measure {
  const xLogX = new Float64Array(total + 1);
  for (let x = 2; x <= total; x++) xLogX[x] = x * Math.log(x);
  return (holders) => {
    const perHit = -Math.log(holders / total);
    const perMiss = -Math.log1p(-holders / total);
    const score = (hits: number, misses: number): number =>
      isExcess(hits, misses, holders, total)
        ? xLogX[hits] + xLogX[misses] - xLogX[hits + misses] + hits * perHit + misses * perMiss
        : 0;
    return { score, bound: score };
  };
}
