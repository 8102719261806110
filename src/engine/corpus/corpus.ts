import { sharedCopy } from '../runtime/shared-array';
import type { PRECISIONS } from './clock';
import { labelColumn, labelsAt, type LabelColumn } from './label-column';
import { stringAt, stringColumn, type StringColumn } from './string-column';

/** How finely the dates were written. */
export type Precision = (typeof PRECISIONS)[number];

export interface Calendar {
  /** The corpus's one time zone, in minutes east of UTC. */
  zoneMinutes: number;
  precision: Precision;
}

/** A column of the user's table, as it was written. */
export interface SourceColumn {
  name: string;
  values: StringColumn;
}

/** Documents in file order, by column. A "document" elsewhere in the engine is an index into these. */
export interface Corpus extends Calendar {
  size: number;
  ids: StringColumn;
  titles: StringColumn;
  texts: StringColumn;
  /** Wall-clock milliseconds in the corpus's zone: read them with `Date`'s UTC methods. */
  times: Float64Array;
  tags: LabelColumn;
  /** True topics, for scoring only. */
  topics: LabelColumn;
  /** The user's whole table, in its own order, for filters and export. */
  columns: SourceColumn[];
}

export interface DocumentRecord {
  id: string;
  time: number;
  title: string;
  text: string;
  tags: string[];
  topics: string[];
}

export type NewDocument = Pick<DocumentRecord, 'time' | 'text'> & Partial<DocumentRecord>;

/** A corpus from documents made in memory. Files go through the readers instead. */
export function corpusOf(
  documents: NewDocument[],
  calendar: Calendar = { zoneMinutes: 0, precision: 'day' },
): Corpus {
  return {
    ...calendar,
    size: documents.length,
    ids: stringColumn(documents.map(({ id }, row) => id ?? String(row + 1))),
    titles: stringColumn(documents.map(({ title }) => title ?? '')),
    texts: stringColumn(documents.map(({ text }) => text)),
    times: sharedCopy(
      Float64Array,
      documents.map(({ time }) => time),
    ),
    tags: labelColumn(documents.map(({ tags }) => tags ?? [])),
    topics: labelColumn(documents.map(({ topics }) => topics ?? [])),
    columns: [],
  };
}

export function documentAt(corpus: Corpus, document: number): DocumentRecord {
  return {
    id: stringAt(corpus.ids, document),
    time: corpus.times[document],
    title: stringAt(corpus.titles, document),
    text: stringAt(corpus.texts, document),
    tags: labelsAt(corpus.tags, document),
    topics: labelsAt(corpus.topics, document),
  };
}
