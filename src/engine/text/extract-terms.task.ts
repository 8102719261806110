import { everyIndex } from '../numbers/sparse-rows';
import { sharedCopy } from '../runtime/shared-array';
import { defineTask, timed, type Context } from '../runtime/task';
import { findOriginals } from './copies';
import type { Cuts } from './cut-memory';
import { holdsJapanese } from './detect-japanese';
import readWords, { type TermsInput } from './read-words.task';
import { joinShards, splitTexts } from './shards';
import type { Terms } from './terms';

type Extracted = Terms & { cuts?: Cuts };

/** 64 MB, which serves about 100 MB of Japanese. Every thread holds a copy while it reads. */
const MOST_CUTS = 2 ** 24;

function joinCuts(earlier: Cuts, shards: { cuts?: Cuts }[]): Cuts {
  let length = earlier.length;
  const fitting = shards.map(({ cuts }) => cuts!).filter((added) => (length += added.length) <= MOST_CUTS);
  return sharedCopy(Uint32Array, earlier, ...fitting);
}

async function extractTerms(
  { corpus, settings: asked, cuts }: TermsInput,
  context: Context,
): Promise<Extracted> {
  const verbatim = asked.tokenizer === 'whitespace';
  const japanese = !verbatim && (asked.japanese ?? holdsJapanese(corpus));
  const settings = { ...asked, japanese };
  const shards = await context.spread(
    readWords,
    splitTexts(corpus, context.threads, japanese).map((part) => ({ corpus: part, settings, cuts })),
  );
  const words = joinShards(shards);
  const originals = verbatim
    ? sharedCopy(Uint32Array, everyIndex(corpus.size))
    : findOriginals({
        ...words,
        texts: corpus.texts,
        fingerprints: sharedCopy(Uint32Array, ...shards.map((shard) => shard.fingerprints)),
      });
  return { key: String(Math.random()), settings, ...words, originals, cuts: cuts && joinCuts(cuts, shards) };
}

export default defineTask<TermsInput, Extracted>('extract-terms', (input, context) =>
  timed(context, 'text', () => extractTerms(input, context)),
);
