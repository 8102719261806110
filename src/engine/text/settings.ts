export const TOKENIZERS = ['auto', 'whitespace'] as const;

/** All that decides how a text becomes terms. The word lists are as users type them, in any case or inflection. */
export interface TextSettings {
  /** `whitespace` takes the text as ready-made tokens: nothing is stemmed, dropped or merged. */
  tokenizer: (typeof TOKENIZERS)[number];
  /** Whether the Japanese dictionary is used. Detected when absent; `Terms.settings` holds the answer. */
  japanese?: boolean;
  /** Words or phrases to leave out. */
  ignored?: string[];
  /** Groups of words or phrases that are one term, shown as the group's first. */
  synonyms?: string[][];
  /** Runs of words that are one term. */
  phrases?: string[];
}

export const defaultTextSettings: TextSettings = { tokenizer: 'auto' };
