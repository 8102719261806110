import { ADDED_COLUMNS } from '../export/own-columns';
import { sharedArray } from '../runtime/shared-array';
import type { CorpusChoices } from './choices';
import { guessColumns } from './columns/guess-columns';
import { withoutHtml } from './columns/html';
import { uniqueIds } from './columns/ids';
import { wordsOf } from './columns/names';
import { guessSeparators, tagParser } from './columns/tags';
import type { Corpus, SourceColumn } from './corpus';
import { inOneDateSystem } from './dates/date-systems';
import { readDates } from './dates/read-dates';
import { tamePeriod } from './dates/wild-dates';
import { LabelColumnBuilder, type LabelColumn } from './label-column';
import { isOwnTable } from './own-files';
import { refuseInput } from './problems';
import {
  forEachString,
  isEmptyAt,
  joinStrings,
  sampleStrings,
  stringAt,
  stringSelector,
  type StringColumn,
} from './string-column';
import { clipped, type Table } from './table';

export type LeftOutReason = 'broken' | 'no-date' | 'bad-date' | 'wild-date' | 'no-text';

export interface LeftOutRow {
  file: string;
  /** Where it stands in its file, from 1. */
  row: number;
  reason: LeftOutReason;
  /** The start of the date at fault; of the text, if the date is missing; of the row, if it is broken. */
  value: string;
}

export interface Imported {
  corpus: Corpus;
  /** The choices in force, whether given or guessed. */
  choices: CorpusChoices;
  leftOut: LeftOutRow[];
  /** How many ids repeated an earlier one and were given a suffix. */
  repeatedIds: number;
}

const SEPARATOR_SAMPLE = 500;

function named(columns: SourceColumn[], names: (string | null)[]): StringColumn[] {
  return names.flatMap((name) =>
    columns.filter((column) => column.name === name).map(({ values }) => values),
  );
}

function separatorsOf(columns: SourceColumn[], names: string[]): string {
  if (names.includes(ADDED_COLUMNS.tags)) return ';';
  const cells = named(columns, names);
  // Repeated or numbered columns are a list already, with one item in each.
  if (cells.length > 1 && new Set(names.map((name) => wordsOf(name).join())).size === 1) return '';
  return guessSeparators(cells.flatMap((column) => sampleStrings(column, SEPARATOR_SAMPLE)));
}

function readLabels(columns: StringColumn[], separators: string, size: number): LabelColumn {
  const labels = new LabelColumnBuilder();
  const parse = tagParser(separators);
  const add = (cell: string): void => {
    if (cell !== '' && cell !== '[]') for (const name of parse(cell)) labels.add(labels.indexOf(name));
  };
  const [first, ...others] = columns;
  if (first) {
    forEachString(first, (cell, row) => {
      add(cell);
      for (const other of others) add(stringAt(other, row));
      labels.endRow();
    });
  }
  return labels.build(size);
}

function sortRows(
  table: Table,
  faultOf: (row: number) => Pick<LeftOutRow, 'reason' | 'value'> | undefined,
): [kept: Uint32Array, leftOut: LeftOutRow[]] {
  const kept = new Uint32Array(table.size);
  const leftOut: LeftOutRow[] = [];
  for (let row = 0, file = 0; row < table.size; row++) {
    while (table.files[file + 1]?.start <= row) file++;
    const fault = faultOf(row);
    if (!fault) kept[row - leftOut.length] = row;
    else {
      const value = clipped(fault.value);
      leftOut.push({ file: table.files[file].name, row: table.rowNumbers[row], reason: fault.reason, value });
    }
  }
  return [kept.subarray(0, table.size - leftOut.length), leftOut];
}

/** The second stage of an import: a table becomes a corpus. What `given` leaves unset is guessed. */
export function buildCorpus(table: Table, given: Partial<CorpusChoices> = {}): Imported {
  const roles = guessColumns(table, given);
  const names = [...new Set(table.columns.map(({ name }) => name))];
  if (roles.date.length === 0) refuseInput({ kind: 'no-date-column', columns: names });
  if (roles.text.length === 0 && !roles.title) refuseInput({ kind: 'no-text-column', columns: names });

  const firstOf = (list: (string | null)[]): StringColumn[] =>
    list.flatMap((name) => named(table.columns, [name]).slice(0, 1));
  const dateName = roles.date.join(' + ');
  const dateCells = inOneDateSystem(joinStrings(firstOf(roles.date), table.size, ' '), table);
  const { times, dateOrder, ...calendar } = readDates(dateCells, dateName, given);

  const isOwn = isOwnTable(table);
  const { keepWildDates = isOwn, keepHtml = isOwn } = given;
  const prose = (columns: StringColumn[]): StringColumn =>
    joinStrings(keepHtml ? columns : columns.map(withoutHtml), table.size, '\n\n');
  const texts = prose(named(table.columns, roles.text));
  const titles = prose(firstOf([roles.title]));

  const [start, end] = keepWildDates ? [-Infinity, Infinity] : tamePeriod(times, calendar.precision);
  const [rows, leftOut] = sortRows(table, (row) => {
    const isDated = times[row] >= start && times[row] < end;
    if (isDated && !(isEmptyAt(texts, row) && isEmptyAt(titles, row))) return undefined;
    if (table.brokenRows.has(row)) return { reason: 'broken', value: table.brokenRows.get(row)! };
    if (isDated) return { reason: 'no-text', value: '' };
    const value = stringAt(dateCells, row);
    if (value === '') return { reason: 'no-date', value: stringAt(titles, row) || stringAt(texts, row) };
    return { reason: Number.isNaN(times[row]) ? 'bad-date' : 'wild-date', value };
  });
  if (rows.length === 0) refuseInput({ kind: 'no-usable-rows', dateColumn: dateName });

  const select = leftOut.length > 0 ? stringSelector(rows) : (column: StringColumn): StringColumn => column;
  const columns = table.columns.map(({ name, values }) => ({ name, values: select(values) }));
  const keptTimes = sharedArray(Float64Array, rows.length);
  for (let at = 0; at < rows.length; at++) keptTimes[at] = times[rows[at]];

  const [tags, topics] = [named(columns, roles.tags), named(columns, roles.topics)];
  const tagSeparators = given.tagSeparators ?? separatorsOf(columns, roles.tags);
  // A column called "topic" holds one name, which may well have a comma in it.
  const topicSeparators = roles.topics.some((name) => /s$/i.test(name))
    ? separatorsOf(columns, roles.topics)
    : ';|';
  const { ids, repeatedIds } = uniqueIds(named(columns, [roles.id])[0], rows);
  return {
    corpus: {
      ...calendar,
      size: rows.length,
      ids,
      titles: select(titles),
      texts: select(texts),
      times: keptTimes,
      tags: readLabels(tags, tagSeparators, rows.length),
      topics: readLabels(topics, topicSeparators, rows.length),
      columns,
    },
    choices: {
      ...roles,
      dateOrder,
      zoneMinutes: calendar.zoneMinutes,
      tagSeparators,
      keepWildDates,
      keepHtml,
    },
    leftOut,
    repeatedIds,
  };
}
