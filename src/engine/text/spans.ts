import type { Context } from '../runtime/task';
import type { Vocabulary } from './terms';
import { termNumbers, UNKNOWN_TERM } from './vocabulary';
import { openWordReader } from './word-reader';

/** A word's place in a string, in UTF-16 units. */
export interface WordSpan {
  start: number;
  end: number;
  /** −1 if the vocabulary lacks it. */
  term: number;
}

/**
 * A function from a title or a text to its words, in order. Stop words, numbers and links have no span,
 * so for a document of the corpus the spans' terms are its tokens.
 */
export async function wordSpans(
  { settings, stems }: Vocabulary,
  context: Pick<Context, 'readAsset'>,
): Promise<(text: string) => WordSpan[]> {
  const reader = await openWordReader(settings, context);
  const numbers = termNumbers(stems);
  const termOfStem = new Map<number, number>();
  return (text) =>
    reader.locate(text).map(({ stem, start, end }) => {
      const term = termOfStem.get(stem) ?? numbers.get(reader.lexicon.stemAt(stem)) ?? UNKNOWN_TERM;
      termOfStem.set(stem, term);
      return { start, end, term };
    });
}
