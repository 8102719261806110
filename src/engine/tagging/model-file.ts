import * as v from 'valibot';
import {
  doubles,
  floats,
  hasShape,
  rows,
  sparseRows,
  stringColumnSchema,
  strings,
  textSettings,
  type Schema,
} from '../storage/schemas';
import { readStoredFile, writeStoredFile, type StoredFormat } from '../storage/stored-file';
import { GAMMA_RANGE, MOST_SWEEPS, MOST_THEMES } from '../themes/limits';
import { SIGNAL_COUNT } from './blend/candidates';
import type { BlendState } from './blend/tagger';
import { featureCount } from './blend/features';
import type { TagModel } from './model';
import { TAG_METHODS, TIME_PLACES } from './settings';
import { SCORE_TIMES } from './topic-model/recipe';
import type { TopicState } from './topic-model/tagger';

const positive = v.pipe(v.number(), v.gtValue(0));
const upTo = (most: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

const common: Schema<TagModel> = v.pipe(
  v.object({
    settings: v.object({
      method: v.picklist(TAG_METHODS),
      seed: v.number(),
      preset: v.optional(v.literal('paper')),
      themes: v.optional(v.number()),
      gamma: v.optional(v.number()),
      timeIn: v.optional(v.picklist(TIME_PLACES)),
    }),
    vocabulary: v.object({ settings: textSettings, stems: strings, pieces: v.boolean() }),
    tagNames: v.pipe(v.array(v.string()), v.nonEmpty()),
    exampleIds: stringColumnSchema,
    library: v.object({ times: doubles, tags: rows, rarities: floats, postings: sparseRows }),
    state: v.unknown(),
  }),
  v.check(({ vocabulary, tagNames, exampleIds, library }) => {
    const [terms, examples] = [vocabulary.stems.length, library.times.length];
    return (
      examples > 0 &&
      exampleIds.offsets.length === examples + 1 &&
      library.rarities.length === terms &&
      hasShape(library.tags, examples, tagNames.length) &&
      hasShape(library.postings, terms, examples)
    );
  }),
);

function blendState({ tagNames, vocabulary: { stems } }: TagModel): Schema<BlendState> {
  return v.pipe(
    v.object({ pairs: rows, weights: floats, linear: sparseRows, tagWords: rows, blend: floats }),
    v.check(
      ({ pairs, weights, linear, tagWords, blend }) =>
        hasShape(pairs, stems.length, stems.length) &&
        weights.length === stems.length + pairs.indices.length &&
        hasShape(linear, featureCount(weights), tagNames.length) &&
        hasShape(tagWords, tagNames.length, stems.length) &&
        blend.length === SIGNAL_COUNT,
    ),
  );
}

function topicState({ tagNames, vocabulary }: TagModel): Schema<TopicState> {
  const termCounts = v.object({ counts: sparseRows, totals: doubles, beta: positive });
  return v.pipe(
    v.object({
      model: v.object({
        themes: upTo(MOST_THEMES),
        alphas: doubles,
        words: termCounts,
        tags: termCounts,
        time: v.object({
          first: v.number(),
          last: v.number(),
          margin: positive,
          psi1: doubles,
          psi2: doubles,
        }),
      }),
      reading: v.object({
        sweeps: upTo(MOST_SWEEPS),
        samples: upTo(MOST_SWEEPS),
        seed: v.number(),
        gamma: v.pipe(v.number(), v.minValue(GAMMA_RANGE[0]), v.maxValue(GAMMA_RANGE[1])),
        timeInScore: v.picklist(SCORE_TIMES),
      }),
      calibration: floats,
    }),
    v.check(
      ({ model: { themes, alphas, words, tags, time }, calibration }) =>
        [alphas, words.totals, tags.totals, time.psi1, time.psi2].every(({ length }) => length === themes) &&
        hasShape(words.counts, vocabulary.stems.length, themes) &&
        hasShape(tags.counts, tagNames.length, themes) &&
        calibration.length === 2,
    ),
  );
}

const MODEL: StoredFormat<TagModel> = {
  kind: 'model',
  version: 1,
  schema: v.pipe(
    common,
    v.check((model) =>
      v.is(model.settings.method === 'blend' ? blendState(model) : topicState(model), model.state),
    ),
  ),
};

export function writeModel(model: TagModel): Promise<Blob> {
  return writeStoredFile(MODEL, model);
}

export function readModel(file: Blob): Promise<TagModel> {
  return readStoredFile(MODEL, file);
}
