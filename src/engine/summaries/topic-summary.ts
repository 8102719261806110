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

/** By a topic's documents, which stay the same array while a search grows and through most corrections. */
const digests = new WeakMap<Corpus, WeakMap<Uint32Array, Pick<TopicSummary, 'series' | 'headline'>>>();

export function summariseTopic({ documents, ...topic }: Topic, corpus: Corpus, grain: number): TopicSummary {
  const known = digests.get(corpus) ?? new WeakMap();
  const digest = known.get(documents) ?? {
    series: seriesOf(corpus.times, grain, documents),
    headline: headlineOf(documentAt(corpus, documents[0])),
  };
  digests.set(corpus, known.set(documents, digest));
  return { ...topic, ...digest, size: documents.length, central: documents[0] };
}
