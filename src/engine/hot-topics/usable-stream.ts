import { timeExtent, type TimeUnit } from '../corpus/clock';
import type { Corpus } from '../corpus/corpus';
import { StageCache } from '../runtime/stage-cache';
import type { Terms } from '../text/terms';
import { refuseTopics } from './problems';
import type { TopicSettings } from './settings';
import { streamOf, type Stream } from './stream';

/** All that the search for topics is given: no tags and no true topics. */
export interface TopicsInput {
  corpus: Pick<Corpus, 'size' | 'times' | 'precision' | 'titles' | 'texts'>;
  terms: Terms;
  settings: TopicSettings;
}

const LEAST_DOCUMENTS = 5;

const streams = new StageCache<Stream>();

/** The corpus as a stream, or a refusal if no method could find a hot topic in it. */
export function usableStream(corpus: TopicsInput['corpus'], terms: Terms, unit?: TimeUnit): Promise<Stream> {
  return streams.get([terms.key, unit], () => {
    const sizes = { documents: corpus.size, least: LEAST_DOCUMENTS };
    if (corpus.size < LEAST_DOCUMENTS) refuseTopics({ kind: 'too-few-documents', ...sizes });
    const [first, last] = timeExtent(corpus.times);
    if (first === last) refuseTopics({ kind: 'one-date-only' });
    const stream = streamOf(corpus, terms, unit);
    if (stream.size === 0) refuseTopics({ kind: 'no-usable-words' });
    if (stream.size < LEAST_DOCUMENTS)
      refuseTopics({ kind: 'too-few-distinct-texts', distinct: stream.size, ...sizes });
    if (stream.clock.length === 1) refuseTopics({ kind: 'one-time-step', unit: stream.clock.unit });
    return stream;
  });
}
