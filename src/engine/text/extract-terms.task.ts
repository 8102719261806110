import { everyIndex } from '../numbers/sparse-rows';
import { sharedCopy } from '../runtime/shared-array';
import { defineTask, timed, type Context } from '../runtime/task';
import { findOriginals } from './copies';
import { holdsJapanese } from './detect-japanese';
import readWords from './read-words.task';
import type { TextSettings } from './settings';
import { joinShards, splitTexts } from './shards';
import type { Terms, Texts } from './terms';

export interface TermsInput {
  corpus: Texts;
  settings: TextSettings;
}

async function extractTerms({ corpus, settings: asked }: TermsInput, context: Context): Promise<Terms> {
  const verbatim = asked.tokenizer === 'whitespace';
  const japanese = !verbatim && (asked.japanese ?? holdsJapanese(corpus));
  const settings = { ...asked, japanese };
  const shards = await context.spread(
    readWords,
    splitTexts(corpus, context.threads, japanese).map((part) => ({ corpus: part, settings })),
  );
  const words = joinShards(shards);
  const originals = verbatim
    ? sharedCopy(Uint32Array, everyIndex(corpus.size))
    : findOriginals({
        ...words,
        texts: corpus.texts,
        fingerprints: sharedCopy(Uint32Array, ...shards.map((shard) => shard.fingerprints)),
      });
  return { key: String(Math.random()), settings, ...words, originals };
}

export default defineTask<TermsInput, Terms>('extract-terms', (input, context) =>
  timed(context, 'text', () => extractTerms(input, context)),
);
