import { DAY } from '../engine/corpus/clock';
import type { Precision } from '../engine/corpus/corpus';
import type { ShownSummary } from '../engine/project/topics-view';
import { countWithin, type TimeRange } from '../engine/summaries/series';
import type { TopicSummary } from '../engine/summaries/topic-summary';
import type { Language } from '../messages/catalogue';
import { commonText } from '../messages/common';
import { formatPeriod } from '../messages/dates';
import { seriesColour } from './colours';
import type { TimelineItem } from './TimelineRow';

/** A topic in its tree. */
export interface TopicNode {
  topic: ShownSummary;
  /** Among the topics that are part of no other. */
  rank?: number;
  colour: string;
  parent?: TopicNode;
  parts: TopicNode[];
}

/** Every topic by id, in rank order, which puts a whole before its parts. */
export function topicTree(topics: ShownSummary[]): Map<string, TopicNode> {
  const nodes = new Map<string, TopicNode>();
  let wholes = 0;
  for (const topic of topics) {
    const parent = topic.parent === undefined ? undefined : nodes.get(topic.parent);
    const colour = seriesColour(topic.colour);
    const node: TopicNode = parent
      ? { topic, colour, parent, parts: [] }
      : { topic, colour, rank: ++wholes, parts: [] };
    parent?.parts.push(node);
    nodes.set(topic.id, node);
  }
  return nodes;
}

export function topicRow(
  {
    topic,
    rank,
    colour,
  }: Pick<TopicNode, 'rank' | 'colour'> & { topic: TopicSummary & Partial<ShownSummary> },
  precision: Precision,
  language: Language,
): TimelineItem {
  const { id, label, series, start, end, size, rising, isNew, pinned, hidden } = topic;
  // Two dates with their hours are more than a row can hold.
  const shown = precision === 'time' && Math.floor(start / DAY) < Math.floor(end / DAY) ? 'day' : precision;
  const detail = `${formatPeriod(start, end, shown, language)} · ${commonText[language].documents(size)}`;
  return {
    id,
    rank,
    label,
    detail,
    colour,
    series,
    period: [start, end + 1],
    rising,
    isNew,
    pinned,
    dimmed: hidden,
  };
}

/** The pinned topics, wherever they stand in the tree, and then the wholes. */
export function topRows(tree: Map<string, TopicNode>): TopicNode[] {
  const nodes = [...tree.values()];
  return [
    ...nodes.filter(({ topic }) => topic.pinned),
    ...nodes.filter(({ topic, parent }) => !topic.pinned && !parent),
  ];
}

/** The nodes that show, top down: each that `shows` allows, and the parts of the open ones. */
export function unfold(
  nodes: TopicNode[],
  open: ReadonlySet<string>,
  shows: (topic: ShownSummary) => boolean,
  depth: number = 0,
): { node: TopicNode; depth: number }[] {
  return nodes
    .filter(({ topic }) => shows(topic))
    .flatMap((node) => [
      { node, depth },
      ...(open.has(node.topic.id)
        ? unfold(
            node.parts.filter(({ topic }) => !topic.pinned),
            open,
            shows,
            depth + 1,
          )
        : []),
    ]);
}

/** The ids of the rows that must be open for this one to show. */
export function foldsAbove({ topic, parent }: TopicNode): string[] {
  return parent && !topic.pinned ? [parent.topic.id, ...foldsAbove(parent)] : [];
}

export function isActiveIn(topic: ShownSummary, range?: TimeRange): boolean {
  return !range || (topic.start < range[1] && topic.end >= range[0] && countWithin(topic.series, range) > 0);
}
