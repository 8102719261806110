import gammaln from '@stdlib/math-base-special-gammaln';
import { rowCount, type Rows, type SparseRows } from '../numbers/sparse-rows';
import { termProbabilities, type ThemeModel } from './model';

const TABLED = 256;

/** log Γ(count + prior) − log Γ(prior). Nearly all counts are small, so those are looked up. */
function logRising(prior: number): (count: number) => number {
  const table = new Float64Array(TABLED);
  for (let count = 1; count < TABLED; count++) table[count] = table[count - 1] + Math.log(prior + count - 1);
  return (count) => (count < TABLED ? table[count] : gammaln(count + prior) - gammaln(prior));
}

/** The collapsed joint log p(w, z) per word, as in Griffiths and Steyvers (2004). Tags and dates are left out. */
export function logLikelihoodPerToken({ alphas, words }: ThemeModel, documentWords: SparseRows): number {
  const { offsets, indices, values } = documentWords;
  const byTheme = Array.from(alphas, logRising);
  const byLength = logRising(alphas.reduce((sum, alpha) => sum + alpha));
  let sum = 0;
  let tokens = 0;
  for (let row = 0; row < offsets.length - 1; row++) {
    let length = 0;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      sum += byTheme[indices[at]](values[at]);
      length += values[at];
    }
    sum -= byLength(length);
    tokens += length;
  }
  const byWord = logRising(words.beta);
  const byTotal = logRising(words.beta * rowCount(words.counts));
  for (const count of words.counts.values) sum += byWord(count);
  for (const total of words.totals) sum -= byTotal(total);
  return sum / tokens;
}

/** The mean log probability of the documents' words, given each document's θ. */
export function logPredictionPerToken(model: ThemeModel, mixtures: Float32Array, words: Rows): number {
  let sum = 0;
  for (let row = 0; row < rowCount(words); row++) {
    for (let at = words.offsets[row]; at < words.offsets[row + 1]; at++) {
      const byTheme = termProbabilities(model.words, words.indices[at]);
      let probability = 0;
      for (let theme = 0; theme < model.themes; theme++) {
        probability += byTheme[theme] * mixtures[row * model.themes + theme];
      }
      sum += Math.log(probability);
    }
  }
  return sum / words.indices.length;
}
