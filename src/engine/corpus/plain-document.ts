import { isoDate } from './clock';
import { documentAt, type Corpus, type DocumentRecord } from './corpus';

export type PlainDocument = Omit<DocumentRecord, 'time'> & { date: string };

/** The documents as `hibana read` prints them. Such lines read back as the same corpus. */
export function* plainDocuments(corpus: Corpus): Generator<PlainDocument> {
  for (let document = 0; document < corpus.size; document++) {
    const { id, time, title, text, tags, topics } = documentAt(corpus, document);
    yield { id, date: isoDate(time, corpus), title, text, tags, topics };
  }
}
