import * as v from 'valibot';
import { labelKey, type LabelColumn } from '../corpus/label-column';
import { GrowingArray } from '../runtime/growing-array';
import type { TimeRange } from '../summaries/series';
import { bothQueries } from './query';

export const filterSchema = v.object({
  query: v.string(),
  range: v.optional(v.pipe(v.tuple([v.number(), v.number()]), v.readonly())),
  /** A document needs one of the values of every condition. A null column is the tags. */
  conditions: v.array(v.object({ column: v.nullable(v.string()), values: v.array(v.string()) })),
});

export type Filter = v.InferOutput<typeof filterSchema>;

export function narrowByValues(
  chosen: Uint8Array,
  { names, offsets, indices }: LabelColumn,
  values: string[],
): void {
  const keys = new Set(values.map(labelKey));
  const wanted = Uint8Array.from(names, (name) => Number(keys.has(labelKey(name))));
  for (let document = 0; document < chosen.length; document++) {
    let has = 0;
    for (let at = offsets[document]; at < offsets[document + 1]; at++) has |= wanted[indices[at]];
    chosen[document] &= has;
  }
}

/** Those within the period, by their numbers or in a given order of all documents. */
export function chosenDocuments(
  chosen: Uint8Array,
  times: Float64Array,
  [start, end]: TimeRange = [-Infinity, Infinity],
  order?: Uint32Array,
): Uint32Array {
  const documents = new Uint32Array(chosen.length);
  let count = 0;
  for (let at = 0; at < chosen.length; at++) {
    const document = order ? order[at] : at;
    if (chosen[document] && times[document] >= start && times[document] < end) documents[count++] = document;
  }
  return documents.slice(0, count);
}

export interface ValueGroup {
  value: string;
  documents: Uint32Array;
}

/** The commonest values among the documents, each with its documents. `containing` narrows the values. */
export function groupByValue(
  documents: Uint32Array,
  { names, offsets, indices }: LabelColumn,
  most: number,
  containing: string = '',
): { groups: ValueGroup[]; valueCount: number } {
  const counts = new Uint32Array(names.length);
  for (const document of documents)
    for (let at = offsets[document]; at < offsets[document + 1]; at++) counts[indices[at]]++;
  const key = labelKey(containing);
  const present = names.flatMap((name, value) =>
    counts[value] > 0 && (!key || labelKey(name).includes(key)) ? [value] : [],
  );
  const commonest = present.toSorted((a, b) => counts[b] - counts[a]).slice(0, most);
  const lists = new Map(commonest.map((value) => [value, new GrowingArray(Uint32Array, counts[value])]));
  for (const document of documents)
    for (let at = offsets[document]; at < offsets[document + 1]; at++) lists.get(indices[at])?.push(document);
  return {
    groups: commonest.map((value) => ({ value: names[value], documents: lists.get(value)!.view() })),
    valueCount: present.length,
  };
}

export function inTimeOrder(documents: Uint32Array, times: Float64Array): Uint32Array {
  // Most files are in order already, and checking is far cheaper than sorting.
  const isInOrder = documents.every(
    (document, at) => at === 0 || times[document] >= times[documents[at - 1]],
  );
  return isInOrder ? documents : documents.toSorted((a, b) => times[a] - times[b]);
}

/** What both filters let through. */
export function bothFilters(first: Filter, second: Filter): Filter {
  const ranges = [first.range, second.range].filter((range) => range !== undefined);
  return {
    query: bothQueries(first.query, second.query),
    range:
      ranges.length > 0
        ? [Math.max(...ranges.map(([start]) => start)), Math.min(...ranges.map(([, end]) => end))]
        : undefined,
    conditions: [...first.conditions, ...second.conditions],
  };
}
