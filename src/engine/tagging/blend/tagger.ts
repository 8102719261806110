import { everyIndex, rowOf, type Rows, type SparseRows } from '../../numbers/sparse-rows';
import type { Context } from '../../runtime/task';
import type { Documents } from '../documents';
import { hasTag, type Examples } from '../examples';
import { countFeatures } from '../feature-counts';
import { heldOutParts } from '../held-out';
import { Leaders } from '../leaders';
import { buildLibrary, usesAmong, type Library } from '../library/library';
import { chance, fitLogistic, type Outcomes } from '../logistic';
import { emptySuggestions, type Learnt, type Suggestions, type Tagger } from '../tagger';
import { PAIRED_WORDS, pairNumber, repeatedPairs } from '../word-pairs';
import { CANDIDATES, Candidates, SIGNAL_COUNT, SIGNALS } from './candidates';
import { featureCount, featureVectors, featureWeights } from './features';
import type { LinearProblem } from './fit-tag-blocks.task';
import { fitLinear } from './linear';

const TRIAL_PASSES = 2;
const PASSES = 3;
const PRIOR_PULL = 1;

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

interface CountedExamples extends Examples {
  pairs: Rows;
  counts: SparseRows;
}

/** Learns from some of the examples, and gives the vectors of all of them. */
async function learnFrom(
  examples: CountedExamples,
  run: Pick<LinearProblem, 'rows' | 'passes' | 'seed' | 'progress'>,
  context: Context,
): Promise<{ library: Library; weights: Float32Array; vectors: SparseRows; linear: SparseRows }> {
  const { tags, tagCount, termCount, counts, pairs } = examples;
  const uses = usesAmong(counts, run.rows, termCount + pairs.indices.length);
  const library = buildLibrary(examples, counts, run.rows, uses);
  const weights = featureWeights(examples, counts, run.rows, library.tags, uses);
  const vectors = featureVectors(counts, examples.times, weights, library.times);
  const linear = await fitLinear(
    { ...run, vectors, features: featureCount(weights), tags, tagCount },
    context,
  );
  return { library, weights, vectors, linear };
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
    const all = everyIndex(examples.size);
    const parts = heldOutParts(examples, seed);
    const progress = (run: number): [number, number] => [
      run / (parts.length + 1),
      (run + 1) / (parts.length + 1),
    ];
    const outcomes: Outcomes = { signals: [], right: [] };
    for (const [run, part] of parts.entries()) {
      const hidden = new Set(part);
      const rows = all.filter((row) => !hidden.has(row));
      const trial = await learnFrom(
        examples,
        { rows, passes: TRIAL_PASSES, seed, progress: progress(run) },
        context,
      );
      const candidates = new Candidates(trial.library, trial.linear, examples.tagWords, CANDIDATES);
      for (const row of part) {
        candidates.consider(examples, examples.counts, trial.vectors, row);
        for (let at = 0; at < candidates.signals.length; at++) outcomes.signals.push(candidates.signals[at]);
        for (const tag of candidates.leaders.items) outcomes.right.push(+hasTag(examples.tags, row, tag));
      }
    }
    const blend = fitLogistic(outcomes, Object.values(SIGNALS), PRIOR_PULL);
    const final = { rows: all, passes: PASSES, seed, progress: progress(parts.length) };
    const { library, weights, linear } = await learnFrom(examples, final, context);
    return { library, state: { pairs, weights, linear, tagWords: examples.tagWords, blend } };
  },
  open: (learnt) => ({
    suggest: (documents, count) => suggest(learnt, documents, count),
    evidence: (document, tag) => evidence(learnt, document, tag),
  }),
};
