import { everyIndex, offsetsOf, rowOf, type Rows } from '../../numbers/sparse-rows';
import { defineTask, type Share } from '../../runtime/task';
import { bestInterval, type Occurrences } from './best-interval';
import { fisherMeasure } from './fisher';
import { kleinbergMeasure } from './kleinberg';

const MEASURES = { kleinberg: kleinbergMeasure, fisher: fisherMeasure };
export type MeasureName = keyof typeof MEASURES;

export interface WordBurstsInput {
  /** The terms of each row of the stream. */
  terms: Rows;
  frequencies: Uint32Array;
  steps: Int32Array;
  measure: MeasureName;
  count: number;
}

export interface WordBurst {
  term: number;
  score: number;
  /** The rows that hold the term within its best interval, in rising order. */
  rows: Uint32Array;
}

export function byBurstScore(a: WordBurst, b: WordBurst): number {
  return b.score - a.score || a.term - b.term;
}

/** The inverted index of the terms that have a length. */
function postingsOf(terms: Rows, lengths: Uint32Array): Rows {
  const offsets = offsetsOf(lengths);
  const indices = new Uint32Array(offsets[lengths.length]);
  const next = offsets.slice();
  for (let row = 0, at = 0; row + 1 < terms.offsets.length; row++) {
    for (const end = terms.offsets[row + 1]; at < end; at++) {
      const term = terms.indices[at];
      if (lengths[term] > 0) indices[next[term]++] = row;
    }
  }
  return { offsets, indices };
}

/** Turns a word's rows into its occurrences. Each answer overwrites the last. */
function occurrenceReader(steps: Int32Array): (rows: Uint32Array) => Occurrences {
  const size = steps.length;
  const stepStart = new Int32Array(size);
  const stepEnd = new Int32Array(size);
  for (let start = 0, end = 0; start < size; start = end) {
    while (end < size && steps[end] === steps[start]) end++;
    stepStart.fill(start, start, end);
    stepEnd.fill(end, start, end);
  }
  const hitsBefore = new Int32Array(size + 1);
  const missesBefore = new Int32Array(size);
  const missesThrough = new Int32Array(size);
  return (rows) => {
    let length = 0;
    for (let hits = 0; hits < rows.length; length++) {
      const end = stepEnd[rows[hits]];
      missesBefore[length] = stepStart[rows[hits]] - hits;
      while (hits < rows.length && rows[hits] < end) hits++;
      missesThrough[length] = end - hits;
      hitsBefore[length + 1] = hits;
    }
    return { length, hitsBefore, missesBefore, missesThrough };
  };
}

/** The `count` best bursts among this share's words, best first. */
function wordBursts({
  terms,
  frequencies,
  steps,
  measure,
  count,
  part,
  parts,
}: WordBurstsInput & Share): WordBurst[] {
  const lengths = frequencies.map((holders, term) => (term % parts === part && holders > 1 ? holders : 0));
  const postings = postingsOf(terms, lengths);
  const measureOf = MEASURES[measure](steps.length);
  const occurrencesOf = occurrenceReader(steps);
  // Rare words are quick to search, and raise the floor that prunes the common ones.
  const rarestFirst = everyIndex(lengths.length)
    .filter((term) => lengths[term] > 0)
    .toSorted((a, b) => lengths[a] - lengths[b]);

  let kept: WordBurst[] = [];
  let floor = 0;
  const trim = (): void => {
    kept = kept.toSorted(byBurstScore).slice(0, count);
    if (kept.length === count) floor = kept[count - 1].score;
  };
  for (const term of rarestFirst) {
    const rows = rowOf(postings, term);
    const occurrences = occurrencesOf(rows);
    const best = bestInterval(occurrences, measureOf(rows.length), floor);
    if (!best) continue;
    const { hitsBefore } = occurrences;
    kept.push({
      term,
      score: best.score,
      rows: rows.slice(hitsBefore[best.first], hitsBefore[best.last + 1]),
    });
    if (kept.length >= 1.25 * count) trim();
  }
  trim();
  return kept;
}

export default defineTask<WordBurstsInput & Share, WordBurst[]>('word-bursts', wordBursts);
