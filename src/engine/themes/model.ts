import type { Rows, SparseRows } from '../numbers/sparse-rows';
import type { TimeCurves } from './time-curves';

/** Each document's words, or its tags, as numbers below `terms`. */
export interface Tokens {
  rows: Rows;
  terms: number;
}

/** Words alone give LDA, tags as well Tag-LDA, and times with a positive γ Tag-TOT. */
export interface TrainingData {
  words: Tokens;
  tags?: Tokens;
  /** In any unit. Curves are fitted to them even when γ is 0. */
  times?: Float64Array;
}

export interface SamplerSettings {
  themes: number;
  alpha: number;
  beta: number;
  /** The paper's β′. */
  tagBeta: number;
  /** The exponent on the time density. */
  gamma: number;
  sweeps: number;
  seed: number;
  /** How many parts the corpus is cut into. The model depends on this, not on how many threads really run. */
  threads: number;
  /** Whether each theme's α is learnt, starting from `alpha`. */
  learnAlpha?: boolean;
}

/** How often each theme uses each word, or each tag. */
export interface TermCounts {
  /** Terms by themes. */
  counts: SparseRows;
  totals: Float64Array;
  beta: number;
}

/** All that is needed to read new documents. It is plain data. */
export interface ThemeModel {
  themes: number;
  alphas: Float64Array;
  words: TermCounts;
  /** With no rows if there were no tags. */
  tags: TermCounts;
  time?: TimeCurves;
}

/** φ: the term's probability under each theme. */
export function termProbabilities({ counts, totals, beta }: TermCounts, term: number): Float64Array {
  const betaSum = beta * (counts.offsets.length - 1);
  const smoothed = new Float64Array(totals.length).fill(beta);
  for (let at = counts.offsets[term]; at < counts.offsets[term + 1]; at++) {
    smoothed[counts.indices[at]] += counts.values[at];
  }
  for (let theme = 0; theme < totals.length; theme++) smoothed[theme] /= totals[theme] + betaSum;
  return smoothed;
}
