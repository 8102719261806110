import type { Context } from '../runtime/task';
import { CutMemory } from './cut-memory';
import { cutAtSpaces, cutBySegmenter, cutWords, type RunCutter } from './cut-words';
import { Lexicon } from './lexicon';
import type { TextSettings } from './settings';
import type { Texts } from './terms';
import { rowAfterBytes, textBytes } from './text-bytes';
import { applyRules, wordRules, type WordRules } from './word-rules';

/** Small enough to stay in the cache, and for the kernel to be optimised between one batch and the next. */
const BATCH_BYTES = 1 << 16;

/** The one tokeniser. It gets quicker as its lexicon fills. */
export class WordReader {
  readonly lexicon: Lexicon;
  private readonly verbatim: boolean;
  private readonly cutRun: RunCutter;
  private readonly rules: WordRules;

  constructor(settings: TextSettings, cutRun: RunCutter) {
    this.verbatim = settings.tokenizer === 'whitespace';
    this.cutRun = cutRun;
    this.lexicon = new Lexicon(this.verbatim, {
      cutForm: (from, to) => this.learn(this.lexicon.textAt(from, to)),
      applyRules: () => applyRules(this.rules, this.lexicon),
    });
    this.rules = wordRules(settings, this.lexicon, (typed) =>
      this.learn(typed).map(this.lexicon.stemNumbers()),
    );
    if (this.rules.size > 0) this.lexicon.exports.useRules();
  }

  /** Adds the documents to the kernel's lists of tokens and counts. */
  read(corpus: Texts): void {
    const { lexicon } = this;
    const { size, titles, texts } = corpus;
    lexicon.exports.expect(textBytes(corpus, 0, size));
    for (let from = 0, to = 0; from < size; from = to) {
      to = rowAfterBytes(corpus, from, BATCH_BYTES);
      lexicon.write(lexicon.exports.inputSpace, [
        ...[titles, texts].map(({ offsets }) => offsets.subarray(from, to + 1)),
        ...[titles, texts].map(({ bytes, offsets }) => bytes.subarray(offsets[from], offsets[to])),
      ]);
      lexicon.exports.addDocuments(to - from);
    }
  }

  /** The terms of one title or text: their stems' numbers in the lexicon, and their places in UTF-16 units. */
  locate(text: string): { stem: number; start: number; end: number }[] {
    const { lexicon } = this;
    const bytes = new TextEncoder().encode(text);
    lexicon.write(lexicon.exports.inputSpace, [bytes]);
    lexicon.exports.locate(bytes.length);
    const stemOf = lexicon.stemNumbers();
    const places = lexicon.numbersOf(lexicon.exports.places);
    return Array.from(lexicon.numbersOf(lexicon.exports.entries), (entry, at) => ({
      stem: stemOf(entry >>> 1),
      start: places[2 * at],
      end: places[2 * at + 1],
    }));
  }

  /** Adds a form's words to the lexicon, and returns their numbers. */
  private learn(form: string): number[] {
    const { lexicon } = this;
    const words: number[] = [];
    if (this.verbatim)
      cutAtSpaces(form, (token, start, end) => words.push(lexicon.addVerbatim(token, token, start, end)));
    else cutWords(form, this.cutRun, (spelling, start, end) => words.push(lexicon.add(spelling, start, end)));
    return words;
  }
}

export async function openWordReader(
  settings: TextSettings,
  context: Pick<Context, 'readAsset'>,
  memory: CutMemory = new CutMemory(),
): Promise<WordReader> {
  if (!settings.japanese) return new WordReader(settings, cutBySegmenter);
  const { loadJapaneseCutter } = await import('./japanese');
  return new WordReader(settings, memory.sparing(await loadJapaneseCutter(context)));
}
