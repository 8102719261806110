import { DEFAULT_SEED } from '../numbers/random';

export const TAG_METHODS = ['blend', 'tag-lda', 'tag-tot'] as const;
export type TagMethod = (typeof TAG_METHODS)[number];

export const TIME_PLACES = ['inference', 'score', 'both'] as const;
export type TimePlace = (typeof TIME_PLACES)[number];

/** What is unset takes the preset's value, or else the method's default. */
export interface TagSettings {
  method: TagMethod;
  seed: number;
  preset?: 'paper';
  /** K, for the two topic models. */
  themes?: number;
  /** The exponent on each token's time density, for `tag-tot`. */
  gamma?: number;
  /** Where `tag-tot` counts a new document's date. */
  timeIn?: TimePlace;
}

export const defaultTagSettings: TagSettings = { method: 'blend', seed: DEFAULT_SEED };

/** Tags suggested for each document, unless asked otherwise. */
export const SUGGESTED = 5;
export const MOST_SUGGESTED = 100;

/** The paper keeps tags used four times or more, and nouns used 5 to 100 times. */
export const PAPER_LIMITS = { leastTagUses: 4, leastWordUses: 5, mostWordUses: 100 } as const;

/** Those of the choices that a method has. */
export function settingsFor(method: TagMethod, choices: Omit<TagSettings, 'method'>): TagSettings {
  const { seed, preset, themes, gamma, timeIn } = choices;
  if (method === 'blend') return { method, seed };
  return method === 'tag-lda'
    ? { method, seed, preset, themes }
    : { method, seed, preset, themes, gamma, timeIn };
}
