import type { Graph } from './communities';
import { rowsBefore } from './volume';
import { wordSurveyor, type Words } from './words';

/** The exponents of the factors whose product is a candidate's merit: see docs/multiscale.md. */
const EVIDENCE_POWER = 0.7;
const BEST_WORD_POWER = 0.4;
const NAMING_POWER = 0.5;
const BREVITY_POWER = 1.9;
const CLOSURE_POWER = 0.9;
/** A candidate's time is the shortest window that holds this share of it. */
const BULK = 0.8;
/** Keeps the logarithm of a factor finite. */
const TINY = 0.01;

/** Gives a function for the log of how much a set of rows, in rising order, looks like an event. */
export function meritMeter(words: Words, steps: Int32Array, graph: Graph): (rows: Uint32Array) => number {
  const { frequencies } = words;
  const size = steps.length;
  const before = rowsBefore(steps);
  const survey = wordSurveyor(words);
  const costOfAWord = Math.log(frequencies.length) / 2;
  const inside = new Uint8Array(size);

  /** It has words of its own, and one of them marks it out. */
  const wording = (rows: Uint32Array): number => {
    let sum = 0;
    let best = 0;
    let naming = 0;
    survey(rows, (term, hits, evidence) => {
      sum += Math.max(0, evidence - costOfAWord);
      best = Math.max(best, evidence);
      naming = Math.max(naming, (2 * hits) / (rows.length + frequencies[term]));
    });
    return (
      EVIDENCE_POWER * Math.log1p(sum) +
      BEST_WORD_POWER * Math.log1p(best) +
      NAMING_POWER * Math.log(naming + TINY)
    );
  };

  /** Time is counted in rows, so that a busy day is a long one. */
  const brevity = (rows: Uint32Array): number => {
    const reach = Math.ceil(BULK * rows.length) - 1;
    let window = size;
    for (let at = 0; at + reach < rows.length; at++)
      window = Math.min(window, before[steps[rows[at + reach]] + 1] - before[steps[rows[at]]]);
    return Math.log(size / window);
  };

  /** The share of its link weight that stays inside it. */
  const closure = (rows: Uint32Array): number => {
    const { offsets, indices, values, strengths } = graph;
    let kept = 0;
    let all = 0;
    for (let place = 0; place < rows.length; place++) inside[rows[place]] = 1;
    for (let place = 0; place < rows.length; place++) {
      const row = rows[place];
      all += strengths[row];
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++)
        kept += inside[indices[at]] * values[at];
    }
    for (let place = 0; place < rows.length; place++) inside[rows[place]] = 0;
    return kept / all;
  };

  return (rows) =>
    wording(rows) +
    BREVITY_POWER * Math.log(brevity(rows) + TINY) +
    CLOSURE_POWER * Math.log(closure(rows) + TINY);
}
