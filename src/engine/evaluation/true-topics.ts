import { clockOf, stepOf } from '../corpus/clock';
import type { Corpus } from '../corpus/corpus';
import { transposeLists } from '../numbers/lists';
import { rowOf } from '../numbers/sparse-rows';
import { periodOf } from '../hot-topics/period';
import type { Topic } from '../hot-topics/topic';

/** A topic that can be compared, whether it was found or given. */
export type ComparedTopic = Pick<Topic, 'label' | 'start' | 'end' | 'words' | 'documents'>;

export interface TrueTopic extends ComparedTopic {
  /** Its place in the corpus's `topics.names`. */
  index: number;
}

/** The true topics that have documents, largest first, with periods by the rule that found topics follow. */
export function trueTopicsOf({
  topics,
  times,
  precision,
}: Pick<Corpus, 'topics' | 'times' | 'precision'>): TrueTopic[] {
  const members = transposeLists(topics, topics.names.length);
  const clock = clockOf(times, precision);
  return topics.names
    .flatMap((label, index) => {
      const documents = rowOf(members, index).toSorted((a, b) => times[a] - times[b]);
      if (documents.length === 0) return [];
      const [first, last] = periodOf(documents.map((document) => stepOf(clock, times[document])));
      return {
        index,
        label,
        start: times[documents[first]],
        end: times[documents[last]],
        words: [],
        documents,
      };
    })
    .toSorted((a, b) => b.documents.length - a.documents.length);
}
