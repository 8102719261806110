import { create } from 'zustand';
import { defaultTopicSettings, type TopicSettings } from '../engine/hot-topics/settings';
import type { Step } from '../engine/project/corrections';
import type { TimeRange } from '../engine/summaries/series';
import type { Client } from '../workers/service';
import type { TopicsService } from '../workers/services/topics';
import type { TopicsView } from '../workers/topic-views';
import { onProjectChange, projectService, useProject } from './project';
import { refreshProject } from './projects';
import { IDLE, Runner, type Run } from './runner';

interface TopicsState extends TopicsView {
  settings: TopicSettings;
  run: Run;
  /** The brushed part of the timeline. */
  range?: TimeRange;
}

function startingState(): TopicsState {
  const settings = useProject.getState().project?.settings ?? defaultTopicSettings;
  return { settings, run: IDLE, serial: 0, topics: [], log: [], canUndo: false, canRedo: false };
}

export const useTopics = create<TopicsState>(startingState);

const runner = new Runner((run) => useTopics.setState({ run }));

export function topicsService(): Client<TopicsService> {
  return projectService<TopicsService>('topics');
}

function show(view: TopicsView): void {
  if (view.serial > useTopics.getState().serial) useTopics.setState(view);
}

export function findTopics(changes: Partial<TopicSettings> = {}): Promise<void> {
  const settings = { ...useTopics.getState().settings, ...changes };
  return runner.start(async (watch) => {
    useTopics.setState({ settings, topics: [] });
    show(await topicsService().find(settings, { ...watch, emit: show }));
  });
}

/** Starts the search unless it has been started for this corpus. */
export function ensureTopics(): void {
  if (useTopics.getState().run.status === 'idle') void findTopics();
}

export function cancelTopics(): void {
  runner.cancel();
}

/** Makes, undoes or redoes a correction. */
export async function correct(step: Step): Promise<void> {
  const { project } = useProject.getState();
  const isStillOpen = (): boolean => useProject.getState().project?.summary === project?.summary;
  try {
    const view = await topicsService().correct(step);
    if (!view) await refreshProject();
    else if (isStillOpen()) show(view);
  } catch (error) {
    if (isStillOpen()) useTopics.setState({ run: { status: 'failed', error } });
  }
}

export function setRange(range?: TimeRange): void {
  useTopics.setState({ range });
}

onProjectChange(() => {
  runner.reset();
  useTopics.setState(startingState(), true);
});
