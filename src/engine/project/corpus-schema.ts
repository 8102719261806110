import * as v from 'valibot';
import type { Corpus } from '../corpus/corpus';

const offsets = v.pipe(
  v.instance(Uint32Array),
  v.check((values) => values.every((value, at) => at === 0 || value >= values[at - 1])),
);

const strings = v.pipe(
  v.object({ bytes: v.instance(Uint8Array), offsets }),
  v.check((column) => column.offsets.at(-1) === column.bytes.length),
);

const labels = v.pipe(
  v.object({ names: v.array(v.string()), offsets, indices: v.instance(Uint32Array) }),
  v.check(
    (column) =>
      column.offsets.at(-1) === column.indices.length &&
      column.indices.every((label) => label < column.names.length),
  ),
);

export const corpusSchema: v.GenericSchema<unknown, Corpus> = v.pipe(
  v.object({
    size: v.pipe(v.number(), v.minValue(1)),
    zoneMinutes: v.number(),
    precision: v.picklist(['year', 'month', 'day', 'time']),
    ids: strings,
    titles: strings,
    texts: strings,
    times: v.instance(Float64Array),
    tags: labels,
    topics: labels,
    columns: v.array(v.object({ name: v.string(), values: strings })),
  }),
  v.check(({ size, times, ids, titles, texts, tags, topics, columns }) => {
    const lists = [ids, titles, texts, tags, topics, ...columns.map(({ values }) => values)];
    return (
      times.length === size &&
      times.every(Number.isFinite) &&
      lists.every((list) => list.offsets.length === size + 1)
    );
  }),
);
