import { matchTopics } from '../evaluation/matching';
import type { Topic } from '../hot-topics/topic';
import { ScopeMap, type Scope } from './scope';

/** Enough of a topic to know it again. Its documents are numbered as in the whole corpus. */
export interface KnownTopic extends Pick<Topic, 'id' | 'label' | 'documents'> {
  colour: number;
}

/** Topics as one search saw them. */
export interface Sighting<Known extends KnownTopic = KnownTopic> {
  scope: Scope;
  topics: Known[];
}

/** Terms are left out: their numbers change with the text settings, and the words name them. */
export type FoundTopic = Omit<Topic, 'terms'>;

export interface TrackedTopic extends FoundTopic, KnownTopic {
  /** No earlier topic continues in it. */
  isNew: boolean;
}

/** What a new search's topics may continue. */
export interface Past {
  /** The topics that have corrections. */
  anchors: Sighting[];
  search?: Sighting;
}

function sightingsOf({ anchors, search }: Past): Sighting[] {
  return search ? [...anchors, search] : anchors;
}

function idsIn(sightings: Sighting[]): Set<string> {
  return new Set(sightings.flatMap(({ topics }) => topics.map(({ id }) => id)));
}

/** Below this F, a name would land on a neighbouring event too often. */
const LEAST_CONTINUATION = 45;
const SURE_DOCUMENTS = 5;

/**
 * For each found topic, the known one that it continues. Only documents that both searches saw are
 * compared, so a topic that has grown with new data, or shrunk in a subset, is still the same.
 */
export function continued(
  found: Pick<Topic, 'documents'>[],
  scope: Scope,
  past: Past,
): (KnownTopic | undefined)[] {
  const now = new ScopeMap(scope);
  const candidates = sightingsOf(past).flatMap((sighting) => {
    const then = new ScopeMap(sighting.scope);
    const lists = [
      sighting.topics.map(({ documents }) => now.keep(documents)),
      found.map(({ documents }) => then.keep(documents)),
    ];
    return matchTopics(lists, scope.size).pairs.flatMap(({ topics: [known, own], f, shared }) => {
      const larger = Math.max(lists[0][known.rank].length, lists[1][own.rank].length);
      // Where the searches saw few of the same documents, a high F can rest on one or two.
      const isEvident = shared >= Math.max(2, Math.min(SURE_DOCUMENTS, 0.6 * larger));
      return isEvident && f >= LEAST_CONTINUATION
        ? [{ known: sighting.topics[known.rank], rank: own.rank, f }]
        : [];
    });
  });
  const partners: (KnownTopic | undefined)[] = found.map(() => undefined);
  const taken = new Set<string>();
  // A named whole must not lose its successor to an unnamed part that happens to fit better.
  const corrected = idsIn(past.anchors);
  const claim = ({ known, f }: (typeof candidates)[number]): number =>
    f + (corrected.has(known.id) ? 100 : 0);
  for (const { known, rank } of candidates.toSorted((a, b) => claim(b) - claim(a))) {
    if (partners[rank] || taken.has(known.id)) continue;
    partners[rank] = known;
    taken.add(known.id);
  }
  return partners;
}

/** Gives found topics the ids and colours of the known ones that they continue. */
export function track(found: FoundTopic[], scope: Scope, past: Past): TrackedTopic[] {
  const partners = continued(found, scope, past);
  const usedIds = idsIn(sightingsOf(past));
  const tracked = new Map<string, TrackedTopic>();
  let wholes = 0;
  found.forEach((topic, rank) => {
    const partner = partners[rank];
    const parent = tracked.get(topic.parent ?? '');
    let id = partner?.id ?? topic.id;
    while (!partner && usedIds.has(id)) id += '+';
    const colour = partner?.colour ?? parent?.colour ?? wholes;
    if (!parent) wholes++;
    tracked.set(topic.id, {
      ...topic,
      id,
      colour,
      parent: parent?.id,
      isNew: !partner && past.search !== undefined,
    });
  });
  return [...tracked.values()];
}

/** Adds the named topics of `latest` to the anchors, where they stay for as long as a correction may need them. */
export function anchored(anchors: Sighting[], latest: Sighting, ids: string[]): Sighting[] {
  const known = idsIn(anchors);
  const topics = latest.topics
    .filter(({ id }) => ids.includes(id) && !known.has(id))
    .map(({ id, label, colour, documents }) => ({ id, label, colour, documents }));
  if (topics.length === 0) return anchors;
  const last = anchors.at(-1);
  // Topics of one sighting compete for a partner, so only those of one search may share it.
  const isSameSearch = last?.scope === latest.scope;
  return isSameSearch
    ? anchors.with(-1, { ...last, topics: [...last.topics, ...topics] })
    : [...anchors, { scope: latest.scope, topics }];
}
