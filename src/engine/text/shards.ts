import type { StringColumn } from '../corpus/string-column';
import type { Rows } from '../numbers/sparse-rows';
import { canShareMemory, sharedArray, sharedCopy } from '../runtime/shared-array';
import type { Shard } from './read-words.task';
import { SpellingPoll } from './spellings';
import type { Terms, Texts } from './terms';

/** Less than this is read before another thread has warmed up. */
const LEAST_BYTES = 1 << 20;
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
export function splitTexts({ size, titles, texts }: Texts, threads: number, japanese: boolean): Texts[] {
  const bytesBefore = (row: number): number => titles.offsets[row] + texts.offsets[row];
  const total = bytesBefore(size) - bytesBefore(0);
  const useful = Math.floor(total / (japanese ? LEAST_JAPANESE_BYTES : LEAST_BYTES));
  const count = Math.max(1, Math.min(useful, threads * Math.ceil(total / threads / MOST_BYTES)));
  let to = 0;
  return Array.from({ length: count }, (_, part) => {
    const from = to;
    const goal = part === count - 1 ? Infinity : bytesBefore(0) + (total * (part + 1)) / count;
    while (to < size && bytesBefore(to) < goal) to++;
    return { size: to - from, titles: sliceOf(titles, from, to), texts: sliceOf(texts, from, to) };
  });
}

function lines(text: string): string[] {
  return text ? text.split('\n') : [];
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
  const stems: string[] = [];
  const byStem = new Map<string, number>();
  const poll = new SpellingPoll();
  const numbers = shards.map((shard, part) => {
    const own = lines(shard.stems);
    const terms = new Uint32Array(own.length);
    for (let at = 0; at < own.length; at++) {
      const known = part === 0 ? undefined : byStem.get(own[at]);
      terms[at] = known ?? stems.push(own[at]) - 1;
      if (known === undefined && part < shards.length - 1) byStem.set(own[at], terms[at]);
    }
    const { uses } = shard;
    lines(shard.spellings).forEach((spelling, at) =>
      poll.add(terms[uses[3 * at]], spelling, uses[3 * at + 1], uses[3 * at + 2]),
    );
    return terms;
  });
  return {
    stems,
    spellings: stems.map((_, term) => poll.winner(term)),
    tokens: joinRows(
      shards.map(({ tokens }) => tokens),
      numbers,
    ),
    titleLengths: sharedCopy(Uint32Array, ...shards.map(({ titleLengths }) => titleLengths)),
    counts: {
      ...joinRows(
        shards.map(({ counts }) => counts),
        numbers,
      ),
      values: sharedCopy(Float32Array, ...shards.map(({ counts }) => counts.values)),
    },
  };
}
