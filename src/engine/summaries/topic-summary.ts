import { documentAt, type Corpus } from '../corpus/corpus';
import type { Topic } from '../hot-topics/topic';
import { headlineOf } from './marked-text';
import { seriesOf, type Series } from './series';

/** A topic without its list of documents: what the page holds. */
export interface TopicSummary extends Omit<Topic, 'documents'> {
  size: number;
  series: Series;
  /** Its most central document, and that document in one line. */
  central: number;
  headline: string;
}

export function summariseTopic({ documents, ...topic }: Topic, corpus: Corpus, grain: number): TopicSummary {
  return {
    ...topic,
    size: documents.length,
    series: seriesOf(corpus.times, grain, documents),
    central: documents[0],
    headline: headlineOf(documentAt(corpus, documents[0])),
  };
}
