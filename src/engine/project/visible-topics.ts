import type { ShownTopic } from './shown-topics';

export type Listed = Pick<ShownTopic, 'id' | 'parent' | 'hidden' | 'pinned'>;

/** Without the hidden topics and their parts, though a pinned part stays. */
export function withoutHidden<Own extends Listed>(topics: Own[]): Own[] {
  const hidden = new Set<string | undefined>();
  for (const topic of topics)
    if (topic.hidden || (hidden.has(topic.parent) && !topic.pinned)) hidden.add(topic.id);
  return topics.filter(({ id }) => !hidden.has(id));
}

const PRESENTED_UNLESS_PINNED = 10;

/** The pinned topics or, if none are, the top ten. */
export function featured<Own extends Listed>(topics: Own[]): Own[] {
  const visible = withoutHidden(topics);
  const pinned = visible.filter((topic) => topic.pinned);
  return pinned.length > 0
    ? pinned
    : visible.filter(({ parent }) => parent === undefined).slice(0, PRESENTED_UNLESS_PINNED);
}
