import { MINUTE, PRECISIONS } from '../corpus/clock';
import type { Corpus, Precision, SourceColumn } from '../corpus/corpus';
import { labelColumn, labelsAt, type LabelColumn } from '../corpus/label-column';
import { MOST_ROWS } from '../corpus/limits';
import { refuseInput } from '../corpus/problems';
import { emptyStrings, stringColumn, type StringColumn } from '../corpus/string-column';
import { sharedCopy } from '../runtime/shared-array';
import { defineTask, timed } from '../runtime/task';
import { selectDocuments } from './select-documents';
import { hasOwnIds, idsOf, unseenRows } from './unseen-rows';

export interface Appended {
  corpus: Corpus;
  added: number;
  /** Rows of the newer file that were there already. */
  repeated: number;
}

/** Ids for the added rows that no older row has. Row numbers go on counting. */
function freshIds(older: Corpus, added: Corpus): StringColumn {
  const taken = new Set(idsOf(older));
  const wanted = idsOf(added);
  const isCounted = !hasOwnIds(added) && [...taken].every((id) => /^\d{1,9}$/.test(id));
  const last = isCounted ? [...taken].reduce((most, id) => Math.max(most, Number(id)), 0) : 0;
  return stringColumn(
    wanted.map((own, row) => {
      let id = isCounted ? String(last + row + 1) : own;
      for (let repeat = 2; taken.has(id); repeat++) id = `${own}-${repeat}`;
      taken.add(id);
      return id;
    }),
  );
}

function bothLabels(first: LabelColumn, second: LabelColumn): LabelColumn {
  return labelColumn(
    [first, second].flatMap((column) =>
      Array.from({ length: column.offsets.length - 1 }, (_, row) => labelsAt(column, row)),
    ),
  );
}

function bothCorpora(older: Corpus, added: Corpus, precision: Precision): Corpus {
  const made: { first: StringColumn; second: StringColumn; both: StringColumn }[] = [];
  const both = (
    first: StringColumn = emptyStrings(older.size),
    second: StringColumn = emptyStrings(added.size),
  ): StringColumn => {
    const known = made.find(
      (pair) => pair.first.offsets === first.offsets && pair.second.offsets === second.offsets,
    );
    if (known) return known.both;
    const shifted = second.offsets.slice(1).map((offset) => offset + first.bytes.length);
    const column = {
      bytes: sharedCopy(Uint8Array, first.bytes, second.bytes),
      offsets: sharedCopy(Uint32Array, first.offsets, shifted),
    };
    made.push({ first, second, both: column });
    return column;
  };
  const unmatched = [...added.columns];
  const namesake = ({ name }: SourceColumn): StringColumn | undefined => {
    const at = unmatched.findIndex((column) => column.name.toLowerCase() === name.toLowerCase());
    return at < 0 ? undefined : unmatched.splice(at, 1)[0].values;
  };
  const columns = older.columns.map((column) => ({
    ...column,
    values: both(column.values, namesake(column)),
  }));
  return {
    ...older,
    precision,
    size: older.size + added.size,
    ids: both(older.ids, freshIds(older, added)),
    titles: both(older.titles, added.titles),
    texts: both(older.texts, added.texts),
    times: sharedCopy(Float64Array, older.times, added.times),
    tags: bothLabels(older.tags, added.tags),
    topics: bothLabels(older.topics, added.topics),
    columns: [
      ...columns,
      ...unmatched.map((column) => ({ ...column, values: both(undefined, column.values) })),
    ],
  };
}

/** Older documents keep their numbers, which is what lets topics and corrections carry over. */
function append({ older, newer }: { older: Corpus; newer: Corpus }): Appended {
  const [coarser, finer] = [older.precision, newer.precision].toSorted(
    (a, b) => PRECISIONS.indexOf(a) - PRECISIONS.indexOf(b),
  );
  const shift = coarser === 'time' ? (older.zoneMinutes - newer.zoneMinutes) * MINUTE : 0;
  const inOneZone = { ...newer, times: newer.times.map((time) => time + shift) };
  const rows = unseenRows(older, inOneZone, coarser);
  if (older.size + rows.length > MOST_ROWS) refuseInput({ kind: 'too-many-rows' });
  const corpus = rows.length > 0 ? bothCorpora(older, selectDocuments(inOneZone, rows), finer) : older;
  return { corpus, added: rows.length, repeated: newer.size - rows.length };
}

export default defineTask<{ older: Corpus; newer: Corpus }, Appended>('append', (input, context) =>
  timed(context, 'read', () => append(input)),
);
