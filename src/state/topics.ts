import { create } from 'zustand';
import { defaultTopicSettings, type TopicSettings } from '../engine/hot-topics/settings';
import type { Step } from '../engine/project/corrections';
import { ignore } from '../engine/runtime/task';
import type { TimeRange } from '../engine/summaries/series';
import type { Client } from '../workers/service';
import type { TopicsService } from '../workers/services/topics';
import type { TopicsView, ViewPart } from '../workers/topic-views';
import { exploreService } from './explore';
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

/** Gathers one call's parts, and shows each view that they complete. */
function viewer(): (part: ViewPart) => void {
  const arrived: ViewPart[] = [];
  return (part) => {
    arrived.push(part);
    if (!part.rest) return;
    const topics = arrived.splice(0).flatMap((each) => each.topics);
    if (part.rest.serial > useTopics.getState().serial) useTopics.setState({ ...part.rest, topics });
  };
}

export function findTopics(changes: Partial<TopicSettings> = {}): Promise<void> {
  const settings = { ...useTopics.getState().settings, ...changes };
  return runner.start(async (watch) => {
    useTopics.setState({ settings, topics: [] });
    await topicsService().find(settings, { ...watch, emit: viewer() });
    // If this fails, so does the first search, which will say why.
    exploreService().prepare().catch(ignore);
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
  const show = viewer();
  try {
    const { needsSearch } = await topicsService().correct(step, {
      emit: (part) => isStillOpen() && show(part),
    });
    if (needsSearch) await refreshProject();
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
