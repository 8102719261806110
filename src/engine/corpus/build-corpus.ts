import { everyIndex } from '../numbers/sparse-rows';
import { sharedCopy } from '../runtime/shared-array';
import type { CorpusChoices } from './choices';
import type { Corpus } from './corpus';
import { labelColumn, type LabelColumn } from './label-column';
import { refuseInput } from './problems';
import { emptyStrings, selectStrings, stringAt, stringColumn, type StringColumn } from './string-column';
import type { Table } from './table';

export type LeftOutReason = 'broken' | 'no-date' | 'bad-date' | 'wild-date' | 'no-text';

export interface LeftOutRow {
  file: string;
  /** Where it stands in its file, from 1. */
  row: number;
  reason: LeftOutReason;
  /** The start of the value at fault. */
  value: string;
}

export interface Imported {
  corpus: Corpus;
  /** The choices in force, whether given or guessed. */
  choices: CorpusChoices;
  leftOut: LeftOutRow[];
}

/** The second stage of an import: a table becomes a corpus. What `given` leaves unset is guessed. */
export function buildCorpus(table: Table, given: Partial<CorpusChoices> = {}): Imported {
  const names = table.columns.map(({ name }) => name);
  const named = (name: string): string[] => (names.includes(name) ? [name] : []);
  const choices: CorpusChoices = {
    text: given.text ?? named('text'),
    title: given.title ?? named('title')[0] ?? null,
    date: given.date ?? named('date')[0] ?? null,
    time: null,
    id: given.id ?? named('id')[0] ?? null,
    tags: given.tags ?? named('tags'),
    topics: given.topics ?? named('topics'),
    dateOrder: null,
    zoneMinutes: 0,
    tagSeparators: ';',
    keepWildDates: false,
    keepHtml: false,
  };
  if (!choices.date) refuseInput({ kind: 'no-date-column', columns: names });
  const find = (columns: Table['columns'], name: string | null): StringColumn | undefined =>
    columns.find((column) => column.name === name)?.values;
  const dates = Array.from(everyIndex(table.size), (row) =>
    stringAt(find(table.columns, choices.date)!, row),
  );
  const times = dates.map((date) => Date.parse(/T[\d:.]+$/.test(date) ? `${date}Z` : date));
  const rows = everyIndex(table.size).filter((row) => !Number.isNaN(times[row]));
  const columns = table.columns.map(({ name, values }) => ({ name, values: selectStrings(values, rows) }));
  const strings = (name: string | null): StringColumn => find(columns, name) ?? emptyStrings(rows.length);
  const labels = (values: StringColumn): LabelColumn =>
    labelColumn(
      Array.from(rows, (_, at) => stringAt(values, at)).map((cell) =>
        cell.startsWith('[') ? JSON.parse(cell) : cell.split(';').filter(Boolean),
      ),
    );
  const longest = dates.reduce((most, date) => Math.max(most, date.length), 0);
  const corpus: Corpus = {
    size: rows.length,
    zoneMinutes: 0,
    precision: longest > 10 ? 'time' : longest > 7 ? 'day' : longest > 4 ? 'month' : 'year',
    ids: find(columns, choices.id) ?? stringColumn(Array.from(rows, (row) => String(row + 1))),
    titles: strings(choices.title),
    texts: strings(choices.text[0]),
    times: sharedCopy(
      Float64Array,
      Array.from(rows, (row) => times[row]),
    ),
    tags: labels(strings(choices.tags[0])),
    topics: labels(strings(choices.topics[0])),
    columns,
  };
  const leftOut = dates.flatMap((value, row): LeftOutRow[] =>
    Number.isNaN(times[row])
      ? [{ file: table.files[0].name, row: table.rowNumbers[row], reason: 'bad-date', value }]
      : [],
  );
  return { corpus, choices, leftOut };
}
