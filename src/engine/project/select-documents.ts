import type { Corpus } from '../corpus/corpus';
import { labelColumn, labelsAt, type LabelColumn } from '../corpus/label-column';
import { selectStrings, type StringColumn } from '../corpus/string-column';
import { sharedCopy } from '../runtime/shared-array';

function* labelLists(column: LabelColumn, rows: Iterable<number>): Generator<string[]> {
  for (const row of rows) yield labelsAt(column, row);
}

/** The given documents as a corpus of their own. */
export function selectDocuments(corpus: Corpus, rows: Uint32Array): Corpus {
  // The text is usually one of the table's columns too, and should stay a single copy.
  const selected = new Map<Uint32Array, StringColumn>();
  const select = (column: StringColumn): StringColumn => {
    if (!selected.has(column.offsets)) selected.set(column.offsets, selectStrings(column, rows));
    return selected.get(column.offsets)!;
  };
  return {
    ...corpus,
    size: rows.length,
    ids: select(corpus.ids),
    titles: select(corpus.titles),
    texts: select(corpus.texts),
    times: sharedCopy(
      Float64Array,
      Float64Array.from(rows, (row) => corpus.times[row]),
    ),
    tags: labelColumn(labelLists(corpus.tags, rows)),
    topics: labelColumn(labelLists(corpus.topics, rows)),
    columns: corpus.columns.map((column) => ({ ...column, values: select(column.values) })),
  };
}
