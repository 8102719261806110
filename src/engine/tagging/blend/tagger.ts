import { rowOf, type Rows, type SparseRows } from '../../numbers/sparse-rows';
import { ignore } from '../../runtime/task';
import type { Documents } from '../documents';
import { countFeatures } from '../feature-counts';
import { Leaders } from '../../numbers/leaders';
import { chance } from '../logistic';
import { emptySuggestions, type Learnt, type Suggestions, type Tagger } from '../tagger';
import { PAIRED_WORDS, pairNumber, repeatedPairs } from '../word-pairs';
import { Candidates, SIGNAL_COUNT } from './candidates';
import { featureVectors } from './features';
import learnHalf from './learn-half.task';

/** With more tags or threads than these, the SVMs dominate, and sharing each half's tags among the threads is quicker. */
const SIDE_BY_SIDE = { tags: 256, threads: 3 };

export interface BlendState {
  pairs: Rows;
  /** Of each term and pair. */
  weights: Float32Array;
  /** Features by tags. */
  linear: SparseRows;
  tagWords: Rows;
  /** The weight of each of `SIGNALS`. */
  blend: Float32Array;
}

function read(
  { library, state }: Learnt<BlendState>,
  documents: Documents,
): { counts: SparseRows; vectors: SparseRows } {
  const counts = countFeatures(documents, library.rarities.length, state.pairs);
  return { counts, vectors: featureVectors(counts, documents.times, state.weights, library.times) };
}

function suggest({ library, state }: Learnt<BlendState>, documents: Documents, count: number): Suggestions {
  const { counts, vectors } = read({ library, state }, documents);
  const candidates = new Candidates(library, state.linear, state.tagWords, count);
  const suggestions = emptySuggestions(documents.size, count);
  const best = new Leaders(count);
  for (let row = 0; row < documents.size; row++) {
    candidates.consider(documents, counts, vectors, row);
    best.reset();
    candidates.leaders.items.forEach((tag, place) =>
      best.offer(tag, chance(state.blend, candidates.signals, place * SIGNAL_COUNT)),
    );
    suggestions.tags.set(best.items, row * count);
    suggestions.confidences.set(best.scores, row * count);
  }
  return suggestions;
}

/** Each word's part in the tag's margin. A pair's part goes to its two words equally. */
function evidence(
  { library, state }: Learnt<BlendState>,
  document: Documents,
  tag: number,
): Map<number, number> {
  const { linear } = state;
  const { indices, values } = read({ library, state }, document).vectors;
  const parts = new Map<number, number>();
  indices.forEach((feature, entry) => {
    const at = rowOf(linear, feature).indexOf(tag);
    if (at >= 0) parts.set(feature, values[entry] * linear.values[linear.offsets[feature] + at]);
  });
  const words = document.tokens.indices;
  const termCount = library.rarities.length;
  const byTerm = new Map(Array.from(words, (term) => [term, parts.get(term) ?? 0]));
  for (let at = 1; at < Math.min(words.length, PAIRED_WORDS); at++) {
    const pair = pairNumber(state.pairs, words[at - 1], words[at]);
    if (pair < 0) continue;
    const half = (parts.get(termCount + pair) ?? 0) / 2;
    parts.delete(termCount + pair);
    for (const term of words.subarray(at - 1, at + 1)) byTerm.set(term, byTerm.get(term)! + half);
  }
  return byTerm;
}

/**
 * A linear SVM on words, word pairs and dates proposes tags. A logistic model then weighs its margin with
 * the votes of similar examples and the tag's name in the text. That model is fitted on examples which a
 * trial run never saw (stacking: Wolpert 1992), so what it gives is the chance of being right.
 */
export const blendTagger: Tagger<BlendState> = {
  async train(plain, { seed }, context) {
    const pairs = repeatedPairs(plain, plain.termCount);
    const examples = { ...plain, pairs, counts: countFeatures(plain, plain.termCount, pairs) };
    const halves = [false, true].map((isTrial) => ({ examples, seed, isTrial }));
    const [{ final }, { blend }] =
      plain.tagCount <= SIDE_BY_SIDE.tags && context.threads <= SIDE_BY_SIDE.threads
        ? await context.spread(learnHalf, halves)
        : [await learnHalf.run(halves[0], context, ignore), await learnHalf.run(halves[1], context, ignore)];
    const { library, weights, linear } = final!;
    return { library, state: { pairs, weights, linear, tagWords: examples.tagWords, blend: blend! } };
  },
  open: (learnt) => ({
    suggest: (documents, count) => suggest(learnt, documents, count),
    evidence: (document, tag) => evidence(learnt, document, tag),
  }),
};
