import { rowOf, type Rows } from '../../numbers/sparse-rows';
import { hasTag } from '../../tagging/examples';
import { SUGGESTED } from '../../tagging/settings';
import type { Suggestions } from '../../tagging/tagger';
import { PAPER_PROTOCOL, type Protocol } from './settings';

const CALIBRATION_BINS = 10;
const STRETCHES = 10;

/** One tagger's suggestions for one set of held-out documents, with tags numbered as in the truth. */
export interface Answers extends Suggestions {
  rows: Uint32Array;
}

export interface TaggerScore {
  /** For 1 to 5 suggestions, in percent. */
  curve: { n: number; f: number; spread: number }[];
  mean: number;
  calibrationError: number;
}

export interface TagTally {
  /** Among the held-out documents. */
  uses: Uint32Array;
  right: Uint32Array;
  wrong: Uint32Array;
}

const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function deviationOf(values: number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(
    values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / Math.max(values.length - 1, 1),
  );
}

function chunks<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** For each document, F in percent between its true tags and its first `n` suggestions. */
export function documentScores(truth: Rows, { rows, tags, count }: Answers, n: number): number[] {
  return Array.from(rows, (row, at) => {
    const given = tags.subarray(at * count, at * count + Math.min(n, count));
    return (200 * given.filter((tag) => hasTag(truth, row, tag)).length) / (rowOf(truth, row).length + n);
  });
}

export function forEachSuggestion(
  truth: Rows,
  runs: Answers[],
  visit: (isRight: boolean, tag: number, row: number, confidence: number) => void,
): void {
  for (const { rows, tags, confidences, count } of runs) {
    tags.forEach((tag, at) => {
      const row = rows[Math.floor(at / count)];
      visit(hasTag(truth, row, tag), tag, row, confidences[at]);
    });
  }
}

/** The expected calibration error: how far confidence lies from the share that is right, over ten equal bins. */
export function calibrationError(truth: Rows, runs: Answers[]): number {
  const gaps = new Float64Array(CALIBRATION_BINS);
  let total = 0;
  forEachSuggestion(truth, runs, (isRight, _tag, _row, confidence) => {
    gaps[Math.min(CALIBRATION_BINS - 1, Math.floor(confidence * CALIBRATION_BINS))] +=
      confidence - Number(isRight);
    total++;
  });
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / total;
}

/**
 * The paper's spread is the standard deviation over a trial's ten repeats, averaged over the trials.
 * A single split's is that over ten consecutive stretches of its documents.
 */
export function scoreTagger(truth: Rows, runs: Answers[], protocol: Protocol): TaggerScore {
  const curve = Array.from({ length: SUGGESTED }, (_, at) => {
    const scores = runs.map((answers) => documentScores(truth, answers, at + 1));
    const trials =
      protocol === 'paper'
        ? chunks(scores.map(meanOf), PAPER_PROTOCOL.repeats)
        : scores.map((all) => chunks(all, Math.ceil(all.length / STRETCHES)).map(meanOf));
    return { n: at + 1, f: meanOf(scores.flat()), spread: meanOf(trials.map(deviationOf)) };
  });
  return { curve, mean: meanOf(curve.map(({ f }) => f)), calibrationError: calibrationError(truth, runs) };
}

/** A tag's F counts the documents for which it was among the first suggestions, as many as they have true tags. */
export function tallyByTag(truth: Rows, tagCount: number, runs: Answers[]): TagTally {
  const [uses, right, wrong] = [0, 1, 2].map(() => new Uint32Array(tagCount));
  for (const { rows, tags, count } of runs) {
    rows.forEach((row, at) => {
      const own = rowOf(truth, row);
      for (const tag of own) uses[tag]++;
      for (const tag of tags.subarray(at * count, at * count + Math.min(count, own.length)))
        (own.includes(tag) ? right : wrong)[tag]++;
    });
  }
  return { uses, right, wrong };
}
