import { corpusOf } from '../engine/corpus/corpus';
import { rowCount, rowOf } from '../engine/numbers/sparse-rows';
import extractTerms from '../engine/text/extract-terms.task';
import { defaultTextSettings, type TextSettings } from '../engine/text/settings';
import type { Terms } from '../engine/text/terms';
import { runInline } from './context';

export function termsOf(
  texts: (string | { title: string; text: string })[],
  settings: Partial<TextSettings> = {},
  threads: number = 1,
): Promise<Terms> {
  const corpus = corpusOf(
    texts.map((text) => ({ time: 0, ...(typeof text === 'string' ? { text } : text) })),
  );
  return runInline(extractTerms, { corpus, settings: { ...defaultTextSettings, ...settings } }, threads);
}

/** Each document's terms as they are spelt, with spaces between them. */
export function shownWords({ tokens, spellings }: Terms): string[] {
  return Array.from({ length: rowCount(tokens) }, (_, row) =>
    Array.from(rowOf(tokens, row), (term) => spellings[term]).join(' '),
  );
}
