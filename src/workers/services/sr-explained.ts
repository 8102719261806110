import type { TopicSettings } from '../../engine/hot-topics/settings';
import explainCore, { type CoreCurve } from '../../engine/hot-topics/sr/explain-core.task';
import surveyLinks, { type LinkSurvey } from '../../engine/hot-topics/sr/survey-links.task';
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
    curve: async ({ settings, id }, call) =>
      jobs.run(explainCore, { ...(await topicsInput(workspace, settings, call)), id }, call),
  };
}

export type SrExplainedService = typeof srExplainedService;
