import type { SamplerSettings } from '../../themes/model';
import type { FoldInSettings } from '../../themes/sampler/fold-in';
import type { TagSettings } from '../settings';

export const SCORE_TIMES = ['none', 'themes', 'tags'] as const;

/** How a new document is read and scored. */
export interface Reading extends Required<FoldInSettings> {
  /** What the score makes of the date: nothing, each theme's Beta as in the paper, or each tag's own season. */
  timeInScore: (typeof SCORE_TIMES)[number];
}

export interface Recipe {
  training: SamplerSettings;
  reading: Reading;
}

const SWEEPS = 100;
/** Fixed, so that a model doesn't depend on the machine's cores. */
const SAMPLER_PARTS = 4;

const PAPER = { themes: 10, alpha: 0.1, beta: 0.1, tagBeta: 0.1, samples: 1 };
const USUAL = { themes: 100, alpha: 0.02, beta: 0.01, tagBeta: 0.01, samples: 80 };

/** Any of the paper's own choices gives the paper's model. Without them, time counts in the score only, tag by tag. */
function timeUse(settings: TagSettings, meanLength: number): Pick<Reading, 'gamma' | 'timeInScore'> {
  const { method, preset, gamma } = settings;
  if (method !== 'tag-tot') return { gamma: 0, timeInScore: 'none' };
  if ((preset ?? gamma ?? settings.timeIn) === undefined) return { gamma: 0, timeInScore: 'tags' };
  const timeIn = settings.timeIn ?? (preset ? 'both' : 'inference');
  return {
    // At 1 / length, a document's date weighs as much as one of its words.
    gamma: timeIn === 'score' ? 0 : (gamma ?? (preset ? 1 : Math.min(1, 1 / meanLength))),
    timeInScore: timeIn === 'inference' ? 'none' : 'themes',
  };
}

export function recipeOf(settings: TagSettings, meanLength: number): Recipe {
  const { themes, samples, ...priors } = settings.preset ? PAPER : USUAL;
  const { gamma, timeInScore } = timeUse(settings, meanLength);
  const shared = { gamma, seed: settings.seed, sweeps: SWEEPS };
  return {
    training: { ...shared, ...priors, themes: settings.themes ?? themes, threads: SAMPLER_PARTS },
    reading: { ...shared, samples, timeInScore },
  };
}
