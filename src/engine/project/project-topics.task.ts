import type { Corpus } from '../corpus/corpus';
import findTopics from '../hot-topics/find-topics.task';
import { settingsKey } from '../hot-topics/settings-schema';
import { defineTask, ignore } from '../runtime/task';
import extractTerms from '../text/extract-terms.task';
import type { Terms } from '../text/terms';
import {
  basisOf,
  scopeOf,
  textSettingsOf,
  trackIn,
  workingCorpus,
  type ProjectData,
  type Search,
} from './project-data';
import redescribe from './redescribe.task';
import { ScopeMap } from './scope';
import { shownTopics, type ShownTopic } from './shown-topics';

export interface ProjectTopics {
  corpus: Corpus;
  topics: ShownTopic[];
  tau?: number;
  /** Hidden topics that were not found again, and so may be back under another name. */
  lapsedHides: number;
}

/** A project's corrected topics in one go, searching only if its stored result is out of date. */
export default defineTask<ProjectData, ProjectTopics>('project-topics', async (data, context) => {
  const { settings } = data;
  const corpus = workingCorpus(data);
  let extracted: Terms | undefined;
  const input = async (): Promise<{ corpus: Corpus; terms: Terms; settings: typeof settings }> => {
    extracted ??= await extractTerms.run(
      { corpus, settings: textSettingsOf(data), cuts: data.analysis?.cuts },
      context,
      ignore,
    );
    return { corpus, terms: extracted, settings };
  };
  const searchAfresh = async (): Promise<Pick<Search, 'topics' | 'tau'>> => {
    const { topics, tau } = await findTopics.run(await input(), context, ignore);
    const scope = scopeOf(data);
    const map = new ScopeMap(scope);
    const found = topics.map((topic) => ({ ...topic, documents: map.toWhole(topic.documents) }));
    return { tau, topics: trackIn(data, found, scope) };
  };
  const isCurrent =
    data.search?.basis === basisOf(data) && settingsKey(data.search.settings) === settingsKey(settings);
  const search = isCurrent ? data.search! : await searchAfresh();
  const { topics, orphans } = await shownTopics(search.topics, data, async (sets) =>
    redescribe.run({ ...(await input()), sets }, context, ignore),
  );
  const lapsed = orphans
    .map((place) => data.history.done[place])
    .filter((edit) => edit.kind === 'hide' && edit.on);
  return { corpus, topics, tau: search.tau, lapsedHides: lapsed.length };
});
