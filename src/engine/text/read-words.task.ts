import type { Rows, SparseRows } from '../numbers/sparse-rows';
import { sharedCopy } from '../runtime/shared-array';
import { defineTask } from '../runtime/task';
import { CutMemory, type Cuts } from './cut-memory';
import type { List } from './kernel/instance';
import type { Lexicon } from './lexicon';
import type { TextSettings } from './settings';
import type { Texts } from './terms';
import { openWordReader } from './word-reader';

/** Some consecutive documents' terms, numbered in order of first use among those documents. */
export interface Shard {
  tokens: Rows;
  counts: SparseRows;
  titleLengths: Uint32Array;
  fingerprints: Uint32Array;
  /** Its stems and spellings, as kernel/vocabulary.as.ts takes them. */
  vocabulary: [uses: Uint8Array, stems: Uint8Array, spellings: Uint8Array];
}

function shardOf(lexicon: Lexicon): Shard {
  const kernel = lexicon.exports;
  kernel.listSpellings();
  const numbers = (list: List): Uint32Array => sharedCopy(Uint32Array, lexicon.numbersOf(list));
  const bytes = (list: List): Uint8Array => sharedCopy(Uint8Array, lexicon.bytesOf(list));
  return {
    tokens: { offsets: numbers(kernel.tokenOffsets), indices: numbers(kernel.tokens) },
    counts: {
      offsets: numbers(kernel.countOffsets),
      indices: numbers(kernel.countedTerms),
      values: new Float32Array(numbers(kernel.counts).buffer),
    },
    titleLengths: numbers(kernel.titleLengths),
    fingerprints: numbers(kernel.fingerprints),
    vocabulary: [bytes(kernel.uses), bytes(kernel.termStems), bytes(kernel.usedSpellings)],
  };
}

export interface TermsInput {
  corpus: Texts;
  settings: TextSettings;
  /** From an earlier reading, of any texts and settings. If these are given, even empty, the result has its own. */
  cuts?: Cuts;
}

export default defineTask<TermsInput, Shard & { cuts?: Cuts }>(
  'read-words',
  async ({ corpus, settings, cuts }, context) => {
    const memory = new CutMemory(cuts);
    const reader = await openWordReader(settings, context, memory);
    reader.read(corpus);
    return { ...shardOf(reader.lexicon), cuts: cuts && sharedCopy(Uint32Array, memory.added) };
  },
);
