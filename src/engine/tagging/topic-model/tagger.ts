// Tag-LDA (Si and Sun 2009), and its union with Topics over Time by Kato, Yoshikawa and Furuhashi.
import { everyIndex } from '../../numbers/sparse-rows';
import type { Context } from '../../runtime/task';
import { termProbabilities, type ThemeModel } from '../../themes/model';
import { Sampler } from '../../themes/sampler/sampler';
import { selectDocuments, type Documents } from '../documents';
import { hasTag, type Examples } from '../examples';
import { heldOutParts } from '../held-out';
import { Leaders } from '../../numbers/leaders';
import { countFeatures } from '../feature-counts';
import { buildLibrary, usesAmong } from '../library/library';
import { chance, fitLogistic, type Outcomes } from '../logistic';
import { SUGGESTED } from '../settings';
import { emptySuggestions, type Suggestions, type Tagger } from '../tagger';
import { recipeOf, type Reading } from './recipe';
import { forEachTagScores, themeWeights, type Scorer } from './tag-scores';

const SWEEPS_PER_REPORT = 20;
const CALIBRATION_PRIOR = [1, 1];

export interface TopicState {
  model: ThemeModel;
  reading: Reading;
  /** A logistic curve from a tag's log score to its chance of being right. */
  calibration: Float32Array;
}

const signalsOf = (score: number): number[] => [1, Math.log(score)];

/** On examples that are read as if new, with their own tags taken out of the counts. */
function calibrate(scorer: Scorer, examples: Examples): Float32Array {
  const outcomes: Outcomes = { signals: [], right: [] };
  const best = new Leaders(Math.min(SUGGESTED, examples.tagCount));
  for (const part of heldOutParts(examples, scorer.reading.seed)) {
    const note = (scores: Float64Array, row: number): void => {
      best.pick(scores);
      for (const tag of best.items) {
        outcomes.signals.push(...signalsOf(scores[tag]));
        outcomes.right.push(+hasTag(examples.tags, part[row], tag));
      }
    };
    forEachTagScores(scorer, selectDocuments(examples, part), note, part);
  }
  const calibration = fitLogistic(outcomes, CALIBRATION_PRIOR, 1);
  // A higher score must never come with a lower confidence.
  calibration[1] = Math.max(calibration[1], 0);
  return calibration;
}

function suggest(
  { calibration, ...scorer }: TopicState & Scorer,
  documents: Documents,
  count: number,
): Suggestions {
  const suggestions = emptySuggestions(documents.size, count);
  const best = new Leaders(count);
  forEachTagScores(scorer, documents, (scores, row) => {
    best.pick(scores);
    suggestions.tags.set(best.items, row * count);
    suggestions.confidences.set(
      best.scores.map((score) => chance(calibration, signalsOf(score))),
      row * count,
    );
  });
  return suggestions;
}

/** The tag's probability under each word's themes, beyond half of what the whole document gives it. */
function evidence({ model, reading }: TopicState, document: Documents, tag: number): Map<number, number> {
  const weights = themeWeights(model, reading, document);
  const ofTag = termProbabilities(model.tags, tag);
  const meanOfTag = (shares: ArrayLike<number>): number => {
    let [sum, total] = [0, 0];
    for (let theme = 0; theme < model.themes; theme++) {
      sum += shares[theme] * ofTag[theme];
      total += shares[theme];
    }
    return sum / total;
  };
  const usual = meanOfTag(weights);
  return new Map(
    Array.from(new Set(document.tokens.indices), (term) => {
      const shares = termProbabilities(model.words, term).map(
        (probability, theme) => probability * weights[theme],
      );
      return [term, meanOfTag(shares) - usual / 2];
    }),
  );
}

async function sample(sampler: Sampler, sweeps: number, context: Context): Promise<ThemeModel> {
  while (sampler.sweeps < sweeps) {
    context.report({ stage: 'train', fraction: sampler.sweeps / sweeps });
    await sampler.advance(Math.min(SWEEPS_PER_REPORT, sweeps - sampler.sweeps), context);
  }
  return sampler.model();
}

export const topicTagger: Tagger<TopicState> = {
  async train(examples, settings, context) {
    const { training, reading } = recipeOf(settings, examples.tokens.indices.length / examples.size);
    const data = {
      words: { rows: examples.tokens, terms: examples.termCount },
      tags: { rows: examples.tags, terms: examples.tagCount },
      times: examples.times,
    };
    const model = await sample(new Sampler(data, training), training.sweeps, context);
    const [all, counts] = [everyIndex(examples.size), countFeatures(examples, examples.termCount)];
    const library = buildLibrary(examples, counts, all, usesAmong(counts, all, examples.termCount));
    return {
      library,
      state: { model, reading, calibration: calibrate({ model, reading, library }, examples) },
    };
  },
  open: ({ state, library }) => ({
    suggest: (documents, count) => suggest({ ...state, library }, documents, count),
    evidence: (document, tag) => evidence(state, document, tag),
  }),
};
