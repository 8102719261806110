import type { Topic } from '../hot-topics/topic';
import { applyCorrections, type CorrectedTopic } from './apply-corrections';
import type { TrackedTopic } from './continuity';
import { scopeOf, type ProjectData } from './project-data';
import type { Description } from './redescribe.task';
import { ScopeMap } from './scope';

/** A topic as every view shows it: corrected, named, and with its documents numbered as in the subset. */
export interface ShownTopic
  extends Omit<Topic, 'terms'>, Pick<CorrectedTopic, 'colour' | 'isNew' | 'note' | 'pinned' | 'hidden'> {
  /** The detector's label, where `label` is the user's name for it. */
  foundAs?: string;
}

export interface Shown {
  topics: ShownTopic[];
  orphans: number[];
}

/** `describe` is only called if corrections changed some topic's documents. */
export async function shownTopics(
  found: TrackedTopic[],
  data: ProjectData,
  describe: (sets: Uint32Array[]) => Promise<Description[]>,
): Promise<Shown> {
  const { topics: corrected, orphans } = applyCorrections(found, data.history, data.corpus);
  const scope = new ScopeMap(scopeOf(data));
  const present = corrected
    .map((topic) => ({ ...topic, documents: scope.fromWhole(topic.documents) }))
    .filter(({ documents }) => documents.length > 0);
  const reshaped = present.filter(({ isReshaped }) => isReshaped);
  const descriptions = reshaped.length > 0 ? await describe(reshaped.map(({ documents }) => documents)) : [];
  const foundSizes = new Map(found.map(({ id, documents }) => [id, documents.length]));

  const topics = present.map((topic): ShownTopic => {
    const { name, isReshaped: _, ...rest } = topic;
    const described = { ...rest, ...descriptions[reshaped.indexOf(topic)] };
    // A few documents more or less should not change what a topic is called.
    const foundSize = foundSizes.get(topic.id) ?? 0;
    const keepsLabel = !described.label || Math.abs(topic.documents.length - foundSize) <= foundSize / 4;
    const label = keepsLabel ? topic.label : described.label;
    return name ? { ...described, label: name, foundAs: label } : { ...described, label };
  });
  return { topics, orphans };
}
