import type { StringColumn } from '../corpus/string-column';
import type { Rows } from '../numbers/sparse-rows';
import { canShareMemory, sharedArray, sharedCopy } from '../runtime/shared-array';
import { KernelInstance, type List } from './kernel/instance';
// oxlint-disable-next-line import/default -- the build gives a kernel its default export
import code from './kernel/vocabulary.as.ts?kernel';
import type { Shard } from './read-words.task';
import type { Terms, Texts } from './terms';
import { textBytes, rowAfterBytes } from './text-bytes';

/** Each thread has to warm up, and to learn and stem much the same words. With less than this, that is most of the work. */
const LEAST_BYTES = 1 << 24;
const LEAST_JAPANESE_BYTES = 1 << 16;
/** Bounds the memory of a reader's lexicon. */
const MOST_BYTES = 1 << 25;

function sliceOf({ bytes, offsets }: StringColumn, from: number, to: number): StringColumn {
  if (canShareMemory) return { bytes, offsets: offsets.subarray(from, to + 1) };
  return {
    bytes: bytes.slice(offsets[from], offsets[to]),
    offsets: offsets.slice(from, to + 1).map((offset) => offset - offsets[from]),
  };
}

/** Consecutive parts with about as many bytes each. */
export function splitTexts(corpus: Texts, threads: number, japanese: boolean): Texts[] {
  const { size, titles, texts } = corpus;
  const total = textBytes(corpus, 0, size);
  const useful = Math.floor(total / (japanese ? LEAST_JAPANESE_BYTES : LEAST_BYTES));
  const count = Math.max(1, Math.min(useful, threads * Math.ceil(total / threads / MOST_BYTES)));
  let to = 0;
  return Array.from({ length: count }, (_, part) => {
    const from = to;
    to = part === count - 1 ? size : rowAfterBytes(corpus, 0, (total * (part + 1)) / count);
    return { size: to - from, titles: sliceOf(titles, from, to), texts: sliceOf(texts, from, to) };
  });
}

/** What kernel/vocabulary.as.ts exports. */
interface Exports extends Record<'stems' | 'winners' | 'numbers', List> {
  inputSpace: (bytes: number) => number;
  addShard(usesBytes: number, stemsBytes: number): void;
  electSpellings(): void;
}

function renumber(from: Uint32Array, numbers: Uint32Array, to: Uint32Array): void {
  for (let at = 0; at < from.length; at++) to[at] = numbers[from[at]];
}

function joinRows(parts: Rows[], numbers: Uint32Array[]): Rows {
  const offsets = sharedArray(
    Uint32Array,
    parts.reduce((rows, part) => rows + part.offsets.length - 1, 1),
  );
  const indices = sharedArray(
    Uint32Array,
    parts.reduce((length, part) => length + part.indices.length, 0),
  );
  let row = 0;
  parts.forEach((part, at) => {
    const base = offsets[row];
    if (at === 0) indices.set(part.indices);
    else renumber(part.indices, numbers[at], indices.subarray(base));
    for (let step = 1; step < part.offsets.length; step++) offsets[++row] = base + part.offsets[step];
  });
  return { offsets, indices };
}

/** The same terms that one shard of all the documents would have. */
export function joinShards(shards: Shard[]): Omit<Terms, 'key' | 'settings' | 'originals'> {
  const kernel = new KernelInstance<Exports>(code);
  const { exports } = kernel;
  const numbers = shards.map(({ vocabulary }) => {
    kernel.write(exports.inputSpace, vocabulary);
    exports.addShard(vocabulary[0].length, vocabulary[1].length);
    return kernel.numbersOf(exports.numbers).slice();
  });
  exports.electSpellings();
  const names = { stems: kernel.linesOf(exports.stems), spellings: kernel.linesOf(exports.winners) };
  const [{ tokens, counts, titleLengths }] = shards;
  if (shards.length === 1) return { ...names, tokens, counts, titleLengths };
  return {
    ...names,
    tokens: joinRows(
      shards.map((shard) => shard.tokens),
      numbers,
    ),
    titleLengths: sharedCopy(Uint32Array, ...shards.map((shard) => shard.titleLengths)),
    counts: {
      ...joinRows(
        shards.map((shard) => shard.counts),
        numbers,
      ),
      values: sharedCopy(Float32Array, ...shards.map((shard) => shard.counts.values)),
    },
  };
}
