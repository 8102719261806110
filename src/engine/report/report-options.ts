import { withoutHidden, type Listed } from '../project/visible-topics';

export interface ReportOptions {
  /** How many documents to quote for each topic. */
  examples: number;
  /** How many topics, besides the pinned ones. */
  topics: number;
}

export const defaultReportOptions: ReportOptions = { examples: 3, topics: 40 };
export const MOST_EXAMPLES = 20;
export const MOST_REPORTED_TOPICS = 500;

/** The pinned topics, and the first `count` of the others. */
export function reportedTopics<Own extends Listed>(topics: Own[], count: number): Own[] {
  const visible = withoutHidden(topics);
  const chosen = new Set<string | undefined>();
  // A whole ranks before its parts, so the parents of the first `count` are among them.
  for (const { id, pinned } of visible) if (!pinned && chosen.size < count) chosen.add(id);
  return visible.filter(({ id, pinned }) => pinned || chosen.has(id));
}
