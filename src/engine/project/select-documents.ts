import type { Corpus } from '../corpus/corpus';
import { labelColumn, labelsAt, type LabelColumn } from '../corpus/label-column';
import { stringSelector } from '../corpus/string-column';
import { sharedCopy } from '../runtime/shared-array';

function* labelLists(column: LabelColumn, rows: Iterable<number>): Generator<string[]> {
  for (const row of rows) yield labelsAt(column, row);
}

/** The given documents as a corpus of their own. */
export function selectDocuments(corpus: Corpus, rows: Uint32Array): Corpus {
  const select = stringSelector(rows);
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
