import * as v from 'valibot';
import { PRECISIONS } from '../corpus/clock';
import type { Corpus } from '../corpus/corpus';
import { doubles, rows, stringColumnSchema as strings } from '../storage/schemas';

const labels = v.pipe(
  v.intersect([rows, v.object({ names: v.array(v.string()) })]),
  v.check(({ indices, names }) => indices.every((label) => label < names.length)),
);

export const corpusSchema: v.GenericSchema<unknown, Corpus> = v.pipe(
  v.object({
    size: v.pipe(v.number(), v.minValue(1)),
    zoneMinutes: v.number(),
    precision: v.picklist(PRECISIONS),
    ids: strings,
    titles: strings,
    texts: strings,
    times: doubles,
    tags: labels,
    topics: labels,
    columns: v.array(v.object({ name: v.string(), values: strings })),
  }),
  v.check(({ size, times, ids, titles, texts, tags, topics, columns }) => {
    const lists = [ids, titles, texts, tags, topics, ...columns.map(({ values }) => values)];
    return times.length === size && lists.every((list) => list.offsets.length === size + 1);
  }),
);
