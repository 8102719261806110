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
  const { lexicon, words, places } = reader;
  const numbers = termNumbers(stems);
  return (text) => {
    reader.locate(text);
    return Array.from(words.view(), (entry, at) => ({
      start: places.values[2 * at],
      end: places.values[2 * at + 1],
      term: numbers.get(lexicon.stems[lexicon.stemNumbers.values[entry >>> 1]]) ?? UNKNOWN_TERM,
    }));
  };
}
