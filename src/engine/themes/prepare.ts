import type { LabelColumn } from '../corpus/label-column';
import type { Rows } from '../numbers/sparse-rows';
import type { Terms } from '../text/terms';
import type { SamplerSettings, Tokens, TrainingData } from './model';
import { refuseThemes } from './problems';
import { usualThemeCount, type ThemeSettings } from './settings';

export interface ThemesInput {
  corpus: { times: Float64Array; tags: LabelColumn };
  terms: Pick<Terms, 'key' | 'settings' | 'tokens' | 'spellings'>;
  settings: ThemeSettings;
}

export interface Prepared {
  data: Required<Pick<TrainingData, 'words' | 'times'>> & TrainingData;
  /** The corpus's term for each of the model's words. */
  termOf: Uint32Array;
  settings: SamplerSettings;
}

const FIRST_ALPHA = 0.1;
const TAG_BETA = 0.1;
// Below this a thread would wait more than work.
const LEAST_TOKENS_A_THREAD = 10_000;

/** The words that at least two documents use: the others can tie no documents together. */
function sharedWords({ offsets, indices }: Rows, terms: number): { words: Tokens; termOf: Uint32Array } {
  const firstUser = new Int32Array(terms).fill(-1);
  const wordOf = new Int32Array(terms).fill(-1);
  const termOf: number[] = [];
  for (let row = 0; row < offsets.length - 1; row++) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      const term = indices[at];
      if (firstUser[term] < 0) firstUser[term] = row;
      else if (firstUser[term] !== row && wordOf[term] < 0) wordOf[term] = termOf.push(term) - 1;
    }
  }
  const kept = { offsets: new Uint32Array(offsets.length), indices: new Uint32Array(indices.length) };
  let length = 0;
  for (let row = 0; row < offsets.length - 1; row++) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      if (wordOf[indices[at]] >= 0) kept.indices[length++] = wordOf[indices[at]];
    }
    kept.offsets[row + 1] = length;
  }
  const rows = { offsets: kept.offsets, indices: kept.indices.subarray(0, length) };
  return { words: { rows, terms: termOf.length }, termOf: Uint32Array.from(termOf) };
}

function chooseWords({ tokens, spellings, settings }: ThemesInput['terms']): ReturnType<typeof sharedWords> {
  const shared = settings.tokenizer === 'whitespace' ? undefined : sharedWords(tokens, spellings.length);
  if (shared?.termOf.length) return shared;
  return { words: { rows: tokens, terms: spellings.length }, termOf: Uint32Array.from(spellings.keys()) };
}

/** Turns a corpus and a user's settings into what the sampler takes. */
export function prepare({ corpus, terms, settings }: ThemesInput, availableThreads: number): Prepared {
  if (terms.tokens.indices.length === 0) refuseThemes({ kind: 'no-words-for-themes' });
  const { words, termOf } = chooseWords(terms);
  const { method, count, alpha, gamma, beta, sweeps, seed, threads = availableThreads } = settings;
  const usesTags = method !== 'lda' && corpus.tags.indices.length > 0;
  const tags = usesTags ? { rows: corpus.tags, terms: corpus.tags.names.length } : undefined;
  return {
    data: { words, tags, times: corpus.times },
    termOf,
    settings: {
      themes: count ?? usualThemeCount(words.rows),
      alpha: alpha ?? FIRST_ALPHA,
      learnAlpha: alpha === undefined,
      beta,
      tagBeta: TAG_BETA,
      gamma: method === 'tag-tot' ? gamma : 0,
      sweeps,
      seed,
      threads: Math.min(threads, Math.ceil(words.rows.indices.length / LEAST_TOKENS_A_THREAD)),
    },
  };
}
