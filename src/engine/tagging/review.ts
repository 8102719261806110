import { labelKey } from '../corpus/label-column';
import { forEachString, type StringColumn } from '../corpus/string-column';
import { everyIndex } from '../numbers/sparse-rows';
import type { Decision } from './decisions';
import type { Suggestions } from './tagger';

/** One file's suggestions, up for review. A tag that the document has already has the confidence 0. */
export interface Review extends Suggestions {
  /** The documents' rows in their file. */
  rows: Uint32Array;
  ids: StringColumn;
  tagNames: string[];
}

export interface Suggestion {
  tag: string;
  confidence: number;
}

export const REVIEW_ORDERS = ['file', 'surest', 'least-sure'] as const;
export type ReviewOrder = (typeof REVIEW_ORDERS)[number];

export function suggestionsAt({ count, tags, confidences, tagNames }: Review, entry: number): Suggestion[] {
  return Array.from(tags.subarray(entry * count, (entry + 1) * count), (tag, place) => ({
    tag: tagNames[tag],
    confidence: confidences[entry * count + place],
  })).filter(({ confidence }) => confidence > 0);
}

export function entriesInOrder({ rows, confidences, count }: Review, order: ReviewOrder): Uint32Array {
  const entries = everyIndex(rows.length);
  if (order === 'file') return entries;
  const best = new Float32Array(rows.length);
  confidences.forEach((confidence, at) => {
    const entry = Math.floor(at / count);
    best[entry] = Math.max(best[entry], confidence);
  });
  return entries.toSorted((a, b) => (order === 'surest' ? best[b] - best[a] : best[a] - best[b]) || a - b);
}

export function entriesById({ ids }: Review): Map<string, number> {
  const entries = new Map<string, number>();
  forEachString(ids, (id, entry) => entries.set(id, entry));
  return entries;
}

/** The confidences, with 0 for each suggestion that has been accepted or rejected. */
export function openConfidences(
  review: Review,
  entries: Map<string, number>,
  decisions: Iterable<Decision>,
): Float32Array {
  const { tags, count } = review;
  const numbers = new Map(review.tagNames.map((name, tag) => [labelKey(name), tag]));
  const open = review.confidences.slice();
  for (const { id, accepted, rejected } of decisions) {
    const entry = entries.get(id);
    if (entry === undefined) continue;
    for (const name of accepted.concat(rejected)) {
      const tag = numbers.get(labelKey(name));
      for (let at = entry * count; at < (entry + 1) * count; at++) if (tags[at] === tag) open[at] = 0;
    }
  }
  return open;
}

/** The places of the open suggestions at or above a confidence, and the share of them that should be right. */
export function sureEnough(open: Float32Array, least: number): { places: number[]; precision: number } {
  const places: number[] = [];
  let sum = 0;
  for (let at = 0; at < open.length; at++) {
    if (open[at] < least || open[at] === 0) continue;
    places.push(at);
    sum += open[at];
  }
  return { places, precision: places.length > 0 ? sum / places.length : 0 };
}
