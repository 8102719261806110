import { isoDate } from '../corpus/clock';
import type { Corpus } from '../corpus/corpus';
import { stringAt } from '../corpus/string-column';
import type { Topic } from './topic';

/** A topic as it is written out: with ISO dates, and the documents' own ids. */
export interface PlainTopic extends Omit<Topic, 'start' | 'end' | 'terms' | 'documents'> {
  start: string;
  end: string;
  documents: string[];
}

export function plainTopic(topic: Topic, corpus: Corpus): PlainTopic {
  const { id, label, words, parent, significance, rising } = topic;
  const [start, end] = [isoDate(topic.start, corpus), isoDate(topic.end, corpus)];
  const documents = Array.from(topic.documents, (document) => stringAt(corpus.ids, document));
  return { id, label, start, end, words, documents, parent, significance, rising };
}
