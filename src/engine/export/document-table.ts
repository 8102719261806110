import { isoDate } from '../corpus/clock';
import { guessColumns } from '../corpus/columns/guess-columns';
import { tagParser } from '../corpus/columns/tags';
import type { Corpus } from '../corpus/corpus';
import { labelsAt } from '../corpus/label-column';
import { stringReader, type StringColumn } from '../corpus/string-column';
import { membershipOf } from '../evaluation/matching';
import type { Topic } from '../hot-topics/topic';
import { everyIndex } from '../numbers/sparse-rows';
import { remembering } from '../memo';
import { ADDED_COLUMNS } from './own-columns';
import type { Sheet } from './sheet';

export interface Additions {
  topics?: Pick<Topic, 'label' | 'documents'>[];
  /** Tags that the user accepted, by document id. */
  tags?: Map<string, string[]>;
}

const parseTags = tagParser(';');

/** "a; b", unless that could not be read back. */
export function listCell(names: string[]): string {
  const plain = names.join('; ');
  const json = JSON.stringify(names);
  return JSON.stringify(parseTags(plain)) === json ? plain : json;
}

function isSame(first: StringColumn, second?: StringColumn): boolean {
  const same = (a: Uint8Array | Uint32Array, b?: Uint8Array | Uint32Array): boolean =>
    a === b || (a.length === b?.length && a.every((value, at) => value === b[at]));
  return same(first.offsets, second?.offsets) && same(first.bytes, second?.bytes);
}

/** The user's own table, with what Hibana knows of each row added. Imported again, it gives the same documents. */
export function tableOf(corpus: Corpus, { topics = [], tags }: Additions): Sheet {
  const { size } = corpus;
  const added: string[] = Object.values(ADDED_COLUMNS);
  const columns = corpus.columns.filter(({ name }) => !added.includes(name));
  const guess = guessColumns(
    {
      size,
      columns,
      rowNumbers: everyIndex(size),
      brokenRows: new Map(),
      files: [{ name: '', start: 0, format: 'csv' }],
      skippedFiles: [],
    },
    {},
  );
  const guessed = (...names: (string | null)[]): StringColumn[] =>
    columns.filter(({ name }) => names.includes(name)).map(({ values }) => values);
  // The title and text get columns of their own only where an import would not arrive at them unaided.
  const isEvident = (own: StringColumn, found: StringColumn[]): boolean =>
    found.length === 0 ? own.bytes.length === 0 : found.length === 1 && isSame(own, found[0]);
  const needsTexts =
    !isEvident(corpus.titles, guessed(guess.title)) || !isEvident(corpus.texts, guessed(...guess.text));
  const written = [
    ...columns,
    { name: ADDED_COLUMNS.id, values: corpus.ids },
    ...(needsTexts
      ? [
          { name: ADDED_COLUMNS.title, values: corpus.titles },
          { name: ADDED_COLUMNS.text, values: corpus.texts },
        ]
      : []),
  ];
  const ofTopics = {
    names: topics.map(({ label }) => label),
    ...membershipOf(
      topics.map(({ documents }) => documents),
      size,
    ),
  };
  const cells = written.map(({ values }) => stringReader(values));
  const idAt = stringReader(corpus.ids);
  const dateCell = remembering((time: number) => isoDate(time, corpus));
  const namesCell = remembering((json: string) => listCell(JSON.parse(json)));
  const labelsIn = (names: string[]): string => (names.length === 0 ? '' : namesCell(JSON.stringify(names)));
  return {
    header: [
      ...written.map(({ name }) => name),
      ADDED_COLUMNS.date,
      ADDED_COLUMNS.tags,
      ADDED_COLUMNS.topics,
    ],
    size,
    rowAt: (row) => [
      ...cells.map((cellAt) => cellAt(row)),
      dateCell(corpus.times[row]),
      labelsIn([...new Set(labelsAt(corpus.tags, row).concat(tags?.get(idAt(row)) ?? []))]),
      labelsIn(labelsAt(ofTopics, row)),
    ],
  };
}
