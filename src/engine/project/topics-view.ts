import { summariseTopic, type TopicSummary } from '../summaries/topic-summary';
import type { Corpus } from '../corpus/corpus';
import type { Topic } from '../hot-topics/topic';
import { inForce, topicsOf, type Edit } from './corrections';
import type { ProjectData } from './project-data';
import type { Shown, ShownTopic } from './shown-topics';

export type ShownSummary = TopicSummary &
  Omit<ShownTopic, 'documents'> & {
    /** Changes when its documents do. */
    contents: string;
  };

export interface LogEntry {
  place: number;
  edit: Edit;
  /** The labels of the topics that it names, as they were found. */
  labels: string[];
  /** Its topic is not in the present result. */
  isOrphan: boolean;
}

export function summariseShown(topic: ShownTopic & Topic, corpus: Corpus, grain: number): ShownSummary {
  const { documents, ...rest } = topic;
  return {
    ...rest,
    ...summariseTopic(topic, corpus, grain),
    contents: `${documents.length} ${documents.reduce((sum, document) => sum + document, 0)}`,
  };
}

export function logOf({ history, anchors }: ProjectData, { topics, orphans }: Shown): LogEntry[] {
  const labels = new Map([
    ...topics.map(({ id, label, foundAs }) => [id, foundAs ?? label] as const),
    ...anchors.flatMap((sighting) => sighting.topics.map(({ id, label }) => [id, label] as const)),
  ]);
  return inForce(history).map(({ place, edit }) => ({
    place,
    edit,
    labels: topicsOf(edit).map((id) => labels.get(id) ?? '…'),
    isOrphan: orphans.includes(place),
  }));
}
