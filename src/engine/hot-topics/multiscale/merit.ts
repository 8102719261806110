import { spanOf } from './span';
import { wordSurveyor, type Sample } from './words';

// The exponents of the factors whose product is a candidate's merit: see docs/multiscale.md.
const EVIDENCE_POWER = 0.9;
const BEST_WORD_POWER = 0.4;
const NAMING_POWER = 0.5;
const BREVITY_POWER = 2.5;
const CLOSURE_POWER = 0.9;
const FOCUS_POWER = 4;

/** A candidate's time is the shortest window that holds this share of it. */
const BULK = 0.8;
/** Windows under this share of the whole period are all about equally brief. */
const BLUR = 0.03;
/** The share of the information in a candidate that its best word should carry, times its brevity. */
const FOCUS = 0.65;
/** Keeps the logarithm of a factor finite. */
const TINY = 0.01;

interface Wording {
  /** The log likelihood ratios of its words, summed after each has paid for being chosen, and the best one. */
  evidence: number;
  bestWord: number;
  /** The best F-measure between it and the rows that hold one word. */
  naming: number;
}

/** Gives a function for the log of how much a set of rows, in rising order, looks like an event. */
export function meritMeter(sample: Sample): (rows: Uint32Array, closure: number) => number {
  const { frequencies, steps } = sample;
  const span = spanOf(steps);
  const survey = wordSurveyor(sample);
  const costOfAWord = Math.log(frequencies.length) / 2;

  const wordingOf = (rows: Uint32Array): Wording => {
    const wording = { evidence: 0, bestWord: 0, naming: 0 };
    survey(rows, (term, hits, evidence) => {
      wording.evidence += Math.max(0, evidence - costOfAWord);
      wording.bestWord = Math.max(wording.bestWord, evidence);
      wording.naming = Math.max(wording.naming, (2 * hits) / (rows.length + frequencies[term]));
    });
    return wording;
  };

  const brevityOf = (rows: Uint32Array): number => {
    const reach = Math.ceil(BULK * rows.length) - 1;
    let window = Infinity;
    for (let at = 0; at + reach < rows.length; at++)
      window = Math.min(window, steps[rows[at + reach]] - steps[rows[at]] + 1);
    return Math.log1p(1 / (window / span + BLUR));
  };

  return (rows, closure) => {
    const { evidence, bestWord, naming } = wordingOf(rows);
    const brevity = brevityOf(rows);
    // An era has plenty of words of its own, but none that says what it is about.
    const focus = (bestWord * brevity) / (1 + FOCUS * rows.length * Math.log(steps.length / rows.length));
    return (
      EVIDENCE_POWER * Math.log1p(evidence) +
      BEST_WORD_POWER * Math.log1p(bestWord) +
      NAMING_POWER * Math.log(naming + TINY) +
      BREVITY_POWER * Math.log(brevity) +
      CLOSURE_POWER * Math.log(closure + TINY) +
      FOCUS_POWER * Math.log(Math.min(1, focus + TINY))
    );
  };
}
