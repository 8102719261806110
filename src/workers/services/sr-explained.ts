import { fingerprint } from '../../engine/hot-topics/fingerprint';
import type { TopicSettings } from '../../engine/hot-topics/settings';
import explainCore, { type CoreCurve } from '../../engine/hot-topics/sr/explain-core.task';
import surveyLinks, { type LinkSurvey } from '../../engine/hot-topics/sr/survey-links.task';
import { scopeOf } from '../../engine/project/project-data';
import { ScopeMap } from '../../engine/project/scope';
import type { Call } from '../service';
import type { Workspace } from '../workspace';
import { topicsInput } from './topics';

interface SrExplained {
  survey(settings: TopicSettings, call: Call): Promise<LinkSurvey>;
  curve(request: { settings: TopicSettings; id: string }, call: Call): Promise<CoreCurve | undefined>;
}

export default function srExplainedService(workspace: Workspace): SrExplained {
  const { jobs } = workspace;
  return {
    survey: async (settings, call) =>
      jobs.run(surveyLinks, await topicsInput(workspace, settings, call), call),
    async curve({ settings, id }, call) {
      const { data } = workspace;
      // A topic may bear the id of an earlier one that it continues; SR knows it by its documents.
      const found = data.search?.topics.find((topic) => topic.id === id)?.documents;
      const ownId = found ? fingerprint(new ScopeMap(scopeOf(data)).fromWhole(found)) : id;
      return jobs.run(explainCore, { ...(await topicsInput(workspace, settings, call)), id: ownId }, call);
    },
  };
}

export type SrExplainedService = typeof srExplainedService;
