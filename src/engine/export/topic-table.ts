import { isoDate } from '../corpus/clock';
import { documentAt, type Corpus } from '../corpus/corpus';
import type { ShownTopic } from '../project/shown-topics';
import { headlineOf } from '../summaries/marked-text';
import { sheetOf, type Sheet } from './sheet';

export function topicTable(corpus: Corpus, topics: ShownTopic[]): Sheet {
  const labels = new Map(topics.map(({ id, label }) => [id, label]));
  const flag = (isOn?: boolean): string => (isOn ? 'yes' : '');
  return sheetOf({
    header: [
      'rank',
      'topic',
      'part_of',
      'start',
      'end',
      'documents',
      'in_period',
      'usual',
      'rising',
      'pinned',
      'note',
      'words',
      'headline',
      'found_as',
    ],
    rows: topics.map((topic, rank) => [
      rank + 1,
      topic.label,
      labels.get(topic.parent ?? '') ?? '',
      isoDate(topic.start, corpus),
      isoDate(topic.end, corpus),
      topic.documents.length,
      topic.significance?.observed ?? '',
      topic.significance ? Number(topic.significance.expected.toPrecision(3)) : '',
      flag(topic.rising),
      flag(topic.pinned),
      topic.note ?? '',
      topic.words.join('; '),
      headlineOf(documentAt(corpus, topic.documents[0])),
      topic.foundAs ?? '',
    ]),
  });
}
