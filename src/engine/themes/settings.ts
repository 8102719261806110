import { DEFAULT_SEED } from '../numbers/random';
import { rowCount, type Rows } from '../numbers/sparse-rows';

/** Words alone; words and tags; words, tags and dates. A corpus without tags does without them. */
export const THEME_METHODS = ['lda', 'tag-lda', 'tag-tot'] as const;
export type ThemeMethod = (typeof THEME_METHODS)[number];

/** What a user can set. Whatever is absent is worked out from the corpus. */
export interface ThemeSettings {
  method: ThemeMethod;
  count?: number;
  sweeps: number;
  /** Learnt unless given. */
  alpha?: number;
  beta: number;
  /** Only `tag-tot` uses it. */
  gamma: number;
  seed: number;
  threads?: number;
}

export const defaultThemeSettings: ThemeSettings = {
  method: 'tag-tot',
  sweeps: 300,
  beta: 0.01,
  gamma: 0.2,
  seed: DEFAULT_SEED,
};

/** As many as the documents or, if they are long, their words can support, up to what one chart can show. */
export function usualThemeCount(words: Rows): number {
  const supported = Math.max(Math.sqrt(rowCount(words)) / 4, Math.sqrt(words.indices.length) / 17);
  return Math.min(Math.max(Math.round(supported), 3), 50);
}
