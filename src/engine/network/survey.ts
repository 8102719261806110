import { DEFAULT_SEED, seededRandom, shuffle } from '../numbers/random';
import { linkSearch, timeSimilarities, type TimedVectors } from './link-search';

export const SURVEY_BINS = 200;

/** What the network would be at each τ = bin / SURVEY_BINS, estimated from some of its rows. */
export interface Survey {
  /** How many links there would be. */
  links: Float64Array;
  /** How many there would be if the dates were shuffled. */
  byChance: Float64Array;
  /** How many documents would link to an earlier one. */
  linked: Float64Array;
}

function countAbove(counts: Float64Array, scale: number): Float64Array {
  const above = new Float64Array(SURVEY_BINS + 1);
  for (let bin = SURVEY_BINS - 1; bin >= 0; bin--) above[bin] = above[bin + 1] + scale * counts[bin];
  return above;
}

function binOf(weight: number): number {
  return Math.min((weight * SURVEY_BINS) | 0, SURVEY_BINS - 1);
}

/** Compares about `sample` rows, evenly spaced, with every earlier row. */
export function survey(documents: TimedVectors, sample: number): Survey {
  const { steps, period } = documents;
  const size = steps.length;
  const cosinesOf = linkSearch({ ...documents, steps: new Int32Array(size), period: 1 }, 0);
  const timsims = timeSimilarities(period);
  // Always the same shuffle, so that SR needs no seed.
  const shuffled = shuffle(steps.slice(), seededRandom(DEFAULT_SEED));
  const [links, byChance, linked] = [0, 1, 2].map(() => new Float64Array(SURVEY_BINS));
  const rows = Math.min(Math.ceil(sample), size);
  for (let taken = 0; taken < rows; taken++) {
    const row = Math.floor(((taken + 0.5) * size) / rows);
    const { others, weights: cosines } = cosinesOf(row);
    let strongest = 0;
    for (let at = 0; at < others.length; at++) {
      const real = cosines[at] + timsims[steps[row] - steps[others[at]]];
      const chance = cosines[at] + timsims[Math.abs(shuffled[row] - shuffled[others[at]])];
      if (real > 0) links[binOf(real)]++;
      if (chance > 0) byChance[binOf(chance)]++;
      if (real > strongest) strongest = real;
    }
    if (strongest > 0) linked[binOf(strongest)]++;
  }
  const scale = size / rows;
  return {
    links: countAbove(links, scale),
    byChance: countAbove(byChance, scale),
    linked: countAbove(linked, scale),
  };
}
