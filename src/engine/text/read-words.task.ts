import type { StringColumn } from '../corpus/string-column';
import type { Rows, SparseRows } from '../numbers/sparse-rows';
import { GrowingArray } from '../runtime/growing-array';
import { defineTask } from '../runtime/task';
import type { TextSettings } from './settings';
import type { Texts } from './terms';
import { openWordReader, type WordReader } from './word-reader';
import { sharedArray, sharedCopy } from '../runtime/shared-array';

/** Some consecutive documents' terms, numbered in order of first use among those documents. */
export interface Shard {
  /** The stems, one to a line: one string crosses threads far faster than many. */
  stems: string;
  tokens: Rows;
  counts: SparseRows;
  titleLengths: Uint32Array;
  fingerprints: Int32Array;
  /** The spellings in use, one to a line. */
  spellings: string;
  /** For each spelling: its term, its uses, and those of them in which its capitals are its own. */
  uses: Uint32Array;
}

class ShardBuilder {
  readonly tokens = new GrowingArray(Uint32Array, 1 << 16);
  readonly stems: string[] = [];
  private readonly reader: WordReader;
  /** For each stem of the lexicon, its term plus 1. */
  private readonly terms = new GrowingArray(Uint32Array);
  /** How often each entry of `WordReader.words` occurred. */
  private readonly tally = new GrowingArray(Uint32Array);

  constructor(reader: WordReader) {
    this.reader = reader;
  }

  /** Appends a title's or a text's terms, and returns its fingerprint. */
  add({ bytes, offsets }: StringColumn, row: number): number {
    if (offsets[row] === offsets[row + 1]) return 0;
    const { reader, tokens } = this;
    const { lexicon } = reader;
    reader.read(bytes, offsets[row], offsets[row + 1]);
    const { values: words, length } = reader.words;
    tokens.reserve(length);
    this.terms.reserve(lexicon.stems.length);
    this.tally.reserve(2 * lexicon.spellings.length);
    const stemNumbers = lexicon.stemNumbers.values;
    const terms = this.terms.values;
    const tally = this.tally.values;
    const found = tokens.values;
    for (let at = 0, to = tokens.length; at < length; at++) {
      const stem = stemNumbers[words[at] >>> 1];
      if (terms[stem] === 0) terms[stem] = this.stems.push(lexicon.stems[stem]);
      found[to++] = terms[stem] - 1;
      tally[words[at]]++;
    }
    tokens.length += length;
    return reader.fingerprint;
  }

  spellingsInUse(): Pick<Shard, 'spellings' | 'uses'> {
    const { spellings, stemNumbers } = this.reader.lexicon;
    const tally = this.tally.values;
    const used: string[] = [];
    const uses = new Uint32Array(3 * spellings.length);
    for (let word = 0; word < spellings.length; word++) {
      const count = tally[2 * word] + tally[2 * word + 1];
      if (!count) continue;
      const at = 3 * (used.push(spellings[word]) - 1);
      uses[at] = this.terms.values[stemNumbers.values[word]] - 1;
      uses[at + 1] = count;
      uses[at + 2] = tally[2 * word];
    }
    return { spellings: used.join('\n'), uses: uses.slice(0, 3 * used.length) };
  }
}

/** Each row's distinct terms, with their counts. */
export function countTerms(tokens: Rows, termCount: number): SparseRows {
  const offsets = sharedArray(Uint32Array, tokens.offsets.length);
  const indices = sharedArray(Uint32Array, tokens.indices.length);
  const values = sharedArray(Float32Array, indices.length);
  const after = new Uint32Array(termCount);
  let length = 0;
  for (let row = 1; row < offsets.length; row++) {
    const start = length;
    for (let at = tokens.offsets[row - 1], end = tokens.offsets[row]; at < end; at++) {
      const term = tokens.indices[at];
      if (after[term] <= start) {
        indices[length++] = term;
        after[term] = length;
      }
      values[after[term] - 1]++;
    }
    offsets[row] = length;
  }
  return { offsets, indices: indices.subarray(0, length), values: values.subarray(0, length) };
}

function readShard({ size, titles, texts }: Texts, reader: WordReader): Shard {
  const builder = new ShardBuilder(reader);
  const offsets = new Uint32Array(size + 1);
  const titleLengths = new Uint32Array(size);
  const fingerprints = new Int32Array(size);
  for (let row = 0; row < size; row++) {
    const ofTitle = builder.add(titles, row);
    titleLengths[row] = builder.tokens.length - offsets[row];
    fingerprints[row] = Math.imul(ofTitle, 31) + builder.add(texts, row);
    offsets[row + 1] = builder.tokens.length;
  }
  const tokens = { offsets, indices: sharedCopy(Uint32Array, builder.tokens.view()) };
  const counts = countTerms(tokens, builder.stems.length);
  return {
    stems: builder.stems.join('\n'),
    tokens,
    counts,
    titleLengths,
    fingerprints,
    ...builder.spellingsInUse(),
  };
}

export default defineTask<{ corpus: Texts; settings: TextSettings }, Shard>(
  'read-words',
  async ({ corpus, settings }, context) => readShard(corpus, await openWordReader(settings, context)),
);
