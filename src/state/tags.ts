import { create } from 'zustand';
import type { Precision } from '../engine/corpus/corpus';
import { defaultTagSettings, settingsFor, type TagSettings } from '../engine/tagging/settings';
import type { Client } from '../workers/service';
import type { ProjectService } from '../workers/services/project';
import type { Advice, TagsService } from '../workers/services/tags';
import type { Session } from '../workers/session';
import { onProjectChange, projectService, useProject } from './project';
import { goTo } from './route';
import { IDLE, Runner, type Run, type RunWatch } from './runner';
import { loadDecisions } from './tag-decisions';

interface TagsState {
  settings: TagSettings;
  run: Run;
  advice?: Advice;
  /** The name of the file that the model came from, unless it was learnt here. */
  modelName?: string;
  /** The files that are tagged besides the open corpus. */
  others: { name: string; precision: Precision }[];
  /** The one under review: 0 is the open corpus. */
  file: number;
}

export const useTags = create<TagsState>(() => ({
  settings: defaultTagSettings,
  run: IDLE,
  others: [],
  file: 0,
}));

const runner = new Runner((run) => useTags.setState({ run }));

export function tagsService(): Client<TagsService> {
  return projectService<TagsService>('tags');
}

/** From the corpus's own tags and from all that has been accepted. */
export function learnTags(): Promise<void> {
  const { settings } = useTags.getState();
  return runner.start(async (watch) => {
    await loadDecisions(watch);
    const advice = await tagsService().learn(settingsFor(settings.method, settings), watch);
    useTags.setState({ advice, modelName: undefined });
  });
}

export function openTagModel(file: File): Promise<void> {
  return runner.start(async (watch) => {
    await loadDecisions(watch);
    useTags.setState({ advice: await tagsService().open(file, watch), modelName: file.name });
  });
}

/** Makes a file with progress and Cancel, like any other long work. */
export function produce(work: (watch: RunWatch) => Promise<void>): Promise<void> {
  return runner.start(work);
}

export function cancelTags(): void {
  runner.cancel();
}

/** Suggests tags for the documents of an import's draft, which stay apart from the project's. */
export async function tagDraft(name: string, draft: Session, watch: RunWatch): Promise<void> {
  runner.cancel();
  const corpus = await draft.service<ProjectService>('project').wholeCorpus(undefined, watch);
  const review = await tagsService().addFile(corpus, watch);
  useTags.setState(({ advice, others }) => ({
    advice: advice && { ...advice, reviews: [...advice.reviews, review] },
    others: [...others, { name, precision: corpus.precision }],
    file: others.length + 1,
  }));
  goTo('tags');
}

onProjectChange(() => {
  runner.reset();
  useTags.setState({ advice: undefined, modelName: undefined });
});

// The session holds the further files for as long as it lasts.
useProject.subscribe((state, previous) => {
  if (state.project?.session !== previous.project?.session) useTags.setState(useTags.getInitialState(), true);
});

/** After a change of settings: the model is learnt again when it is next needed. */
export function outdateModel(): void {
  runner.reset();
}
