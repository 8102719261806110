import { stem } from 'porter2';
import { eng } from 'stopword';
import type { Corpus } from '../corpus/corpus';
import { stringAt } from '../corpus/string-column';
import { offsetsOf } from '../numbers/sparse-rows';
import { sharedCopy } from '../runtime/shared-array';
import { defineTask, timed } from '../runtime/task';
import type { TextSettings } from './settings';
import type { Terms } from './terms';

export interface TermsInput {
  corpus: Pick<Corpus, 'size' | 'titles' | 'texts'>;
  settings: TextSettings;
}

const STOP_WORDS = new Set([
  ...eng,
  'rt',
  'amp',
  'its',
  'not',
  'will',
  'she',
  'when',
  'says',
  'than',
  'been',
]);

function wordsOf(text: string, { tokenizer }: TextSettings): string[] {
  if (tokenizer === 'whitespace') return text.match(/\S+/g) ?? [];
  const plain = text.normalize('NFKC').replace(/https?:\/\/\S+|@\w+/g, ' ');
  return (plain.match(/\p{L}[\p{L}\p{N}]+/gu) ?? []).filter((word) => !STOP_WORDS.has(word.toLowerCase()));
}

function extractTerms({ corpus, settings }: TermsInput): Terms {
  const verbatim = settings.tokenizer === 'whitespace';
  const stems: string[] = [];
  const spellings: string[] = [];
  const byStem = new Map<string, number>();
  const byWord = new Map<string, number>();
  const termOf = (word: string): number => {
    if (!byWord.has(word)) {
      const key = verbatim ? word : stem(word.toLowerCase());
      if (!byStem.has(key)) {
        byStem.set(key, stems.push(key) - 1);
        spellings.push(word);
      }
      byWord.set(word, byStem.get(key)!);
    }
    return byWord.get(word)!;
  };
  const titles = Array.from({ length: corpus.size }, (_, row) =>
    wordsOf(stringAt(corpus.titles, row), settings),
  );
  const lists = titles.map((title, row) =>
    [...title, ...wordsOf(stringAt(corpus.texts, row), settings)].map(termOf),
  );
  const counts = lists.map((list) =>
    list.reduce((seen, term) => seen.set(term, (seen.get(term) ?? 0) + 1), new Map<number, number>()),
  );
  const firstWith = new Map<string, number>();
  const originals = counts.map((seen, row) => {
    const key = verbatim ? String(row) : [...seen.keys()].toSorted((a, b) => a - b).join();
    if (!firstWith.has(key)) firstWith.set(key, row);
    return firstWith.get(key)!;
  });
  return {
    key: String(Math.random()),
    settings,
    stems,
    spellings,
    tokens: {
      offsets: offsetsOf(lists.map((list) => list.length)),
      indices: sharedCopy(Uint32Array, lists.flat()),
    },
    titleLengths: sharedCopy(
      Uint32Array,
      titles.map((title) => title.length),
    ),
    counts: {
      offsets: offsetsOf(counts.map((seen) => seen.size)),
      indices: sharedCopy(
        Uint32Array,
        counts.flatMap((seen) => [...seen.keys()]),
      ),
      values: sharedCopy(
        Float32Array,
        counts.flatMap((seen) => [...seen.values()]),
      ),
    },
    originals: sharedCopy(Uint32Array, originals),
  };
}

export default defineTask<TermsInput, Terms>('extract-terms', (input, context) =>
  timed(context, 'text', () => extractTerms(input)),
);
