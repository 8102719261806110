import { corpusOf, type Corpus } from '../../corpus/corpus';
import type { LabelColumn } from '../../corpus/label-column';
import { columnCounts, everyIndex, offsetsOf, rowOf, type Rows } from '../../numbers/sparse-rows';
import { sharedArray } from '../../runtime/shared-array';
import { ignore, type Context } from '../../runtime/task';
import extractTerms from '../../text/extract-terms.task';
import { defaultTextSettings } from '../../text/settings';
import type { Terms } from '../../text/terms';
import { refuseEvaluation } from '../problems';

const PAPER_VOCABULARY = 18_070;
/** A label with fewer distinct texts has no vocabulary of its own to learn. */
export const LEAST_TEXTS = 5;

/** What the generator learns from a labelled corpus. */
export interface Source {
  words: string[];
  labels: { name: string; texts: number }[];
  /** Every use of a word under each label. */
  bags: Rows;
}

/** The commonest terms whose spelling the default tokeniser reads back as one word, and as no other's. */
async function vocabularyOf(terms: Terms, context: Context): Promise<Uint32Array> {
  const uses = columnCounts(terms.counts, terms.stems.length);
  const commonest = everyIndex(uses.length)
    .toSorted((a, b) => uses[b] - uses[a] || a - b)
    .subarray(0, PAPER_VOCABULARY);
  const corpus = corpusOf(Array.from(commonest, (term) => ({ time: 0, text: terms.spellings[term] })));
  const quiet = { ...context, report: ignore };
  const { tokens } = await extractTerms.run({ corpus, settings: defaultTextSettings }, quiet, ignore);
  const taken = new Set<number>();
  return commonest.filter((_, row) => {
    const read = rowOf(tokens, row);
    return read.length === 1 && !taken.has(read[0]) && taken.add(read[0]);
  });
}

/** Each label's distinct texts that have words. */
function textsByLabel(column: LabelColumn, { originals, tokens }: Terms): Set<number>[] {
  const texts = column.names.map(() => new Set<number>());
  originals.forEach((original, document) => {
    if (tokens.offsets[document + 1] === tokens.offsets[document]) return;
    for (const label of rowOf(column, document)) texts[label].add(original);
  });
  return texts;
}

/** Learns from the true topics, or from the tags where there are none. */
export async function learnSource(
  corpus: Pick<Corpus, 'topics' | 'tags'>,
  terms: Terms,
  context: Context,
): Promise<Source> {
  const column = corpus.topics.indices.length > 0 ? corpus.topics : corpus.tags;
  if (column.indices.length === 0) refuseEvaluation({ kind: 'no-labels-to-learn-from' });

  const vocabulary = await vocabularyOf(terms, context);
  const wordOf = new Int32Array(terms.stems.length).fill(-1);
  vocabulary.forEach((term, word) => (wordOf[term] = word));
  const eachWord = (texts: Set<number>, visit: (word: number) => void): void => {
    for (const text of texts)
      for (const term of rowOf(terms.tokens, text)) if (wordOf[term] >= 0) visit(wordOf[term]);
  };

  const usable = textsByLabel(column, terms)
    .map((texts, label) => {
      let size = 0;
      if (texts.size >= LEAST_TEXTS) eachWord(texts, () => size++);
      return { name: column.names[label], texts, size };
    })
    .filter(({ size }) => size > 0);
  const offsets = offsetsOf(usable.map(({ size }) => size));
  const indices = sharedArray(Uint32Array, offsets[usable.length]);
  let at = 0;
  for (const { texts } of usable) eachWord(texts, (word) => (indices[at++] = word));
  return {
    words: Array.from(vocabulary, (term) => terms.spellings[term]),
    labels: usable.map(({ name, texts }) => ({ name, texts: texts.size })),
    bags: { offsets, indices },
  };
}
