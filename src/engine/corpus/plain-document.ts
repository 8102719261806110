import { remembering } from '../memo';
import { isoDate } from './clock';
import type { Corpus, DocumentRecord } from './corpus';
import { labelsAt } from './label-column';
import { stringReader } from './string-column';

export type PlainDocument = Omit<DocumentRecord, 'time'> & { date: string };

/** The documents as `hibana read` prints them. Such lines read back as the same corpus. */
export function* plainDocuments(corpus: Corpus): Generator<PlainDocument> {
  const [idAt, titleAt, textAt] = [corpus.ids, corpus.titles, corpus.texts].map(stringReader);
  const dateOf = remembering((time: number) => isoDate(time, corpus));
  for (let row = 0; row < corpus.size; row++) {
    yield {
      id: idAt(row),
      date: dateOf(corpus.times[row]),
      title: titleAt(row),
      text: textAt(row),
      tags: labelsAt(corpus.tags, row),
      topics: labelsAt(corpus.topics, row),
    };
  }
}
