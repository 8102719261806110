// Higashino, Kumano, Kimura and Saito, "Extending SR-method for Extracting Hot Topics in Document Streams", 4.1.
import type { LabelColumn } from '../corpus/label-column';
import { MOST_TOPICS } from '../hot-topics/settings';
import { columnCounts } from '../numbers/sparse-rows';
import { fMeasure, sharedCounts } from './overlap';

/** The curve runs from K = L to this many times L. */
const TOPICS_PER_TRUE_TOPIC = 10;

export interface CurvePoint {
  k: number;
  f: number;
}

/** The found topic that comes closest to a true one. */
export interface BestMatch {
  /** From 0. Of equally close topics, the earliest. */
  rank: number;
  precision: number;
  recall: number;
  f: number;
}

/** Every score is in percent. */
export interface TopicScores {
  /** F(K) for K = L..10L. */
  curve: CurvePoint[];
  fAtL: number;
  /** The mean of the curve. */
  area: number;
  /** By label, among the first 10L found. Null where no found topic shares a document with it. */
  matches: (BestMatch | null)[];
}

/** L: the labels that are on at least one document. */
export function trueTopicCount(truth: LabelColumn): number {
  return columnCounts(truth, truth.names.length).filter((size) => size > 0).length;
}

/** How many topics to ask of a method, to draw its whole curve. */
export function topicsToScore(trueTopics: number): number {
  return Math.min(TOPICS_PER_TRUE_TOPIC * trueTopics, MOST_TOPICS);
}

/** Scores found topics (lists of documents, best first) against at least one true topic. */
export function scoreTopics(truth: LabelColumn, ranked: readonly ArrayLike<number>[]): TopicScores {
  const sizes = columnCounts(truth, truth.names.length);
  const count = trueTopicCount(truth);
  const matches: (BestMatch | null)[] = truth.names.map(() => null);
  const curve: CurvePoint[] = [];
  let total = 0;
  for (let rank = 0; rank < TOPICS_PER_TRUE_TOPIC * count; rank++) {
    const found = ranked[rank] ?? [];
    for (const [label, shared] of sharedCounts(truth, found)) {
      const f = fMeasure(shared, sizes[label], found.length);
      const gain = f - (matches[label]?.f ?? 0);
      if (gain <= 0) continue;
      total += gain;
      matches[label] = {
        rank,
        f,
        precision: (100 * shared) / found.length,
        recall: (100 * shared) / sizes[label],
      };
    }
    if (rank + 1 >= count) curve.push({ k: rank + 1, f: total / count });
  }
  return { curve, fAtL: curve[0].f, area: curve.reduce((sum, { f }) => sum + f, 0) / curve.length, matches };
}
