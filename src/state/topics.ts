import { create } from 'zustand';
import { defaultTopicSettings, type TopicSettings } from '../engine/hot-topics/settings';
import type { TimeRange } from '../engine/summaries/series';
import type { TopicSummary } from '../engine/summaries/topic-summary';
import type { Client } from '../workers/service';
import type { TopicsService } from '../workers/services/topics';
import { onProjectChange, projectService } from './project';
import { IDLE, Runner, type Run } from './runner';

interface TopicsState {
  settings: TopicSettings;
  run: Run;
  /** In rank order. */
  topics: TopicSummary[];
  /** SR's link threshold, as it was worked out. */
  tau?: number;
  /** The brushed part of the timeline. */
  range?: TimeRange;
}

export const useTopics = create<TopicsState>(() => ({
  settings: defaultTopicSettings,
  run: IDLE,
  topics: [],
}));

const runner = new Runner((run) => useTopics.setState({ run }));

// Topics can arrive by the hundred, and each showing costs the page a render.
const SHOW_EVERY_MS = 120;

export function topicsService(): Client<TopicsService> {
  return projectService<TopicsService>('topics');
}

export function findTopics(changes: Partial<TopicSettings> = {}): Promise<void> {
  const settings = { ...useTopics.getState().settings, ...changes };
  return runner.start(async (watch) => {
    useTopics.setState({ settings, topics: [] });
    const found: TopicSummary[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (): void => {
      clearTimeout(timer);
      timer = undefined;
      if (!watch.signal.aborted) useTopics.setState({ topics: [...found] });
    };
    const emit = (topic: TopicSummary): void => {
      found.push(topic);
      timer ??= setTimeout(show, SHOW_EVERY_MS);
    };
    const { tau } = await topicsService().find(settings, { ...watch, emit });
    show();
    useTopics.setState({ tau });
  });
}

/** Starts the search unless it has been started for this corpus. */
export function ensureTopics(): void {
  if (useTopics.getState().run.status === 'idle') void findTopics();
}

export function cancelTopics(): void {
  runner.cancel();
}

export function setRange(range?: TimeRange): void {
  useTopics.setState({ range });
}

onProjectChange(() => {
  runner.reset();
  useTopics.setState(useTopics.getInitialState(), true);
});
