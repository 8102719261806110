export const TOKENIZERS = ['auto', 'whitespace'] as const;

export interface TextSettings {
  /** `whitespace` takes the text as ready-made tokens: nothing is stemmed, dropped or merged. */
  tokenizer: (typeof TOKENIZERS)[number];
}

export const defaultTextSettings: TextSettings = { tokenizer: 'auto' };
