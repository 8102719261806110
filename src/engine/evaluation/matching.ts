import { transposeLists } from '../numbers/lists';
import { offsetsOf, type Rows } from '../numbers/sparse-rows';
import { sharedArray } from '../runtime/shared-array';
import { fMeasure, sharedCounts } from './overlap';

/** Topics match from this F on: two of equal size then share a third of their documents. */
export const LEAST_MATCH = 100 / 3;

/** A topic by the position of its list and its rank there, both from 0. */
export interface Place {
  list: number;
  rank: number;
}

export interface Pair {
  /** The one from the earlier list first. */
  topics: [Place, Place];
  shared: number;
  f: number;
}

export interface Matching {
  /** Closest first. A topic has at most one partner in each other list. */
  pairs: Pair[];
  /** By list and rank, the story that each topic tells: topics joined by pairs have the same number. */
  stories: number[][];
}

/** Each document's topics. */
export function membershipOf(topics: Uint32Array[], size: number): Rows {
  const offsets = offsetsOf(topics.map(({ length }) => length));
  const indices = sharedArray(Uint32Array, offsets[topics.length]);
  topics.forEach((documents, topic) => indices.set(documents, offsets[topic]));
  return transposeLists({ offsets, indices }, size);
}

/**
 * Joins the topics of several lists, over `size` documents, that hold much the same documents. The
 * closest are joined first, and a story never takes two topics from one list.
 */
export function matchTopics(lists: Uint32Array[][], size: number): Matching {
  const topics = lists.flat();
  const places = lists.flatMap((ranked, list) => ranked.map((_, rank) => ({ list, rank })));
  const membership = membershipOf(topics, size);
  const candidates = topics
    .flatMap((documents, one) =>
      [...sharedCounts(membership, documents)]
        .filter(([other]) => places[other].list > places[one].list)
        .map(([other, shared]) => ({
          one,
          other,
          shared,
          f: fMeasure(shared, documents.length, topics[other].length),
        })),
    )
    .filter(({ f }) => f >= LEAST_MATCH)
    .toSorted((a, b) => b.f - a.f || a.one - b.one || a.other - b.other);

  const storyOf = topics.map((_, topic) => [topic]);
  const pairs: Pair[] = [];
  for (const { one, other, shared, f } of candidates) {
    if (storyOf[one] !== storyOf[other]) {
      const joined = [...storyOf[one], ...storyOf[other]];
      if (new Set(joined.map((topic) => places[topic].list)).size < joined.length) continue;
      for (const topic of joined) storyOf[topic] = joined;
    }
    pairs.push({ topics: [places[one], places[other]], shared, f });
  }

  const numbers = new Map([...new Set(storyOf)].map((story, number) => [story, number]));
  let topic = 0;
  return { pairs, stories: lists.map((ranked) => ranked.map(() => numbers.get(storyOf[topic++])!)) };
}
