import { create } from 'zustand';
import type { CorpusSummary } from '../engine/summaries/corpus-summary';
import type { Client, Service } from '../workers/service';
import type { ProjectInfo } from '../workers/services/project';
import type { Session } from '../workers/session';

export interface Project {
  name: string;
  session: Session;
  summary: CorpusSummary;
  /** The settings that it was saved with. */
  settings?: ProjectInfo['settings'];
  subset?: ProjectInfo['subset'];
}

export const useProject = create<{ project?: Project }>(() => ({}));

/** Replaces the open project, and frees the last one. */
export function openProject(project?: Project): void {
  const previous = useProject.getState().project;
  useProject.setState({ project });
  if (previous?.session !== project?.session) previous?.session.close();
}

/** Results belong to one corpus: a store resets itself here. */
export function onProjectChange(reset: () => void): void {
  useProject.subscribe((state, previous) => {
    if (state.project?.summary !== previous.project?.summary) reset();
  });
}

function required(project?: Project): Project {
  if (!project) throw new Error('No project is open');
  return project;
}

/** For screens that are only shown while a project is open, unless they bring their own. */
export function useOpenProject(own?: Project): Project {
  return required(useProject((state) => own ?? state.project));
}

/** A service of the open project's session. */
export function projectService<Own extends Service<unknown>>(name: string): Client<Own> {
  return required(useProject.getState().project).session.service<Own>(name);
}
