import { create } from 'zustand';
import type { Filter } from '../engine/explore/filter';
import { Refusal } from '../engine/runtime/refusal';
import { ignore } from '../engine/runtime/task';
import type { StorageProblem } from '../engine/storage/problems';
import { projectText } from '../messages/project';
import type { SaveState } from '../workers/autosave';
import type { Client } from '../workers/service';
import type { ProjectService } from '../workers/services/project';
import { Session } from '../workers/session';
import { usePreferences } from './preferences';
import { openProject, projectService, useProject } from './project';
import { goTo, goToProject, useRoute } from './route';
import { IDLE, Runner, type Run, type RunWatch } from './runner';

interface ProjectsState {
  /** Opening, narrowing or writing a project. */
  run: Run;
  saving?: SaveState;
  /** The copy whose notice has been dismissed. */
  seenCopy?: string;
  /** What the last added file brought. */
  appended?: { added: number; repeated: number };
}

export const useProjects = create<ProjectsState>(() => ({ run: IDLE }));

/** A project that kills its worker as it opens must not be reopened for ever. */
const MOST_REVIVALS = 3;
const revivals = new Map<string, number>();

const runner = new Runner((run) => useProjects.setState({ run }));

function serviceOf(session: Session): Client<ProjectService> {
  return session.service<ProjectService>('project');
}

export function isUnsaved(saving?: SaveState): boolean {
  return saving?.status === 'full' || saving?.status === 'failed';
}

const leaveGuards: (() => string | undefined)[] = [];

/** For work that the project does not save: `guard` gives the question to ask before it is lost. */
export function guardLeaving(guard: () => string | undefined): void {
  leaveGuards.push(guard);
}

/** Waits for pending saves. If they fail, the user decides. */
async function mayLeave(): Promise<boolean> {
  const { project } = useProject.getState();
  const saving =
    project &&
    (await serviceOf(project.session)
      .flush()
      .catch(() => undefined));
  const unsaved = isUnsaved(saving)
    ? projectText[usePreferences.getState().language].confirmLeave
    : undefined;
  return [unsaved, ...leaveGuards.map((guard) => guard())].every(
    (question) => question === undefined || confirm(question),
  );
}

/** Makes a session's corpus the open project, saved from now on. False if the user would rather keep the present one. */
export async function adopt(session: Session, name: string, signal?: AbortSignal): Promise<boolean> {
  if (!(await mayLeave())) return false;
  const { id, ...info } = await serviceOf(session).keep(name, { signal });
  useProjects.setState({ saving: { id, status: 'saving' }, appended: undefined });
  openProject({ ...info, session });
  if (useRoute.getState().project !== id) goToProject(id, 'topics');
  const emit = (saving: SaveState): void => {
    if (useProject.getState().project?.session !== session) return;
    useProjects.setState({ saving });
    if (saving.id !== useRoute.getState().project) goToProject(saving.id, useRoute.getState().screen, true);
  };
  // This call ends only with the session. If that was not our doing, the saved project takes its place.
  serviceOf(session)
    .watchSaving(undefined, { emit })
    .catch((cause: unknown) => {
      if (useProject.getState().project?.session === session) void revive(cause);
    });
  // Without this, a browser that is short of room may evict the projects.
  navigator.storage?.persist?.().catch(ignore);
  return true;
}

async function revive(cause: unknown): Promise<void> {
  const { id, status } = useProjects.getState().saving!;
  const fail = (error: unknown): void => useProjects.setState({ run: { status: 'failed', error } });
  revivals.set(id, (revivals.get(id) ?? 0) + 1);
  if (revivals.get(id)! > MOST_REVIVALS) {
    forgetOpenProject();
    fail(cause);
  } else await load((service, watch) => service.restore(id, watch));
  if (status !== 'saved') fail(new Refusal({ kind: 'changes-lost' } satisfies StorageProblem));
}

/** The open project stays as it is unless the other one loads whole. */
function load(
  from: (service: Client<ProjectService>, watch: RunWatch) => Promise<{ name: string }>,
): Promise<void> {
  return runner.start(async (watch) => {
    const session = new Session();
    let isAdopted = false;
    try {
      isAdopted = await adopt(session, (await from(serviceOf(session), watch)).name, watch.signal);
    } finally {
      if (!isAdopted) session.close();
      const { project, screen } = useRoute.getState();
      const openId = useProjects.getState().saving?.id;
      if (!watch.signal.aborted && project !== openId) goToProject(openId, screen, true);
    }
  });
}

export function openProjectFile(file: Blob): Promise<void> {
  return load((service, watch) => service.openFile(file, watch));
}

export async function closeProject(): Promise<void> {
  if (await mayLeave()) forgetOpenProject();
}

/** Closes without saving, as when the project is being deleted. */
export function forgetOpenProject(): void {
  revivals.clear();
  runner.reset();
  useProjects.setState({ saving: undefined, appended: undefined });
  goToProject(undefined, 'start');
  openProject();
}

/** After the documents or their words have changed: every screen starts afresh. */
export async function refreshProject(): Promise<void> {
  const { session } = useProject.getState().project!;
  const info = await serviceOf(session).info();
  if (useProject.getState().project?.session === session) openProject({ ...info, session });
}

export async function renameProject(name: string): Promise<void> {
  useProject.setState(({ project }) => ({ project: project && { ...project, name } }));
  await projectService<ProjectService>('project').rename(name);
}

/** Adds a draft's documents to the open project. */
export async function appendDraft(draft: Session, watch: RunWatch): Promise<void> {
  const { session } = useProject.getState().project!;
  try {
    useProjects.setState({
      appended: await serviceOf(session).append(await serviceOf(draft).wholeCorpus(), watch),
    });
  } finally {
    // A cancel can come just too late to stop the change.
    await refreshProject();
  }
  goTo('topics');
}

/** Runs the methods on the documents that match; with no filter, on all of them again. */
export function narrowProject(filter?: Filter): Promise<void> {
  return runner.start(async (watch) => {
    try {
      await projectService<ProjectService>('project').narrow(filter, watch);
    } finally {
      if (watch.signal.aborted) await refreshProject();
    }
    await refreshProject();
    goTo('topics');
  });
}

export function withProjectFile(save: (file: Blob) => void): Promise<void> {
  return runner.start(async (watch) =>
    save(await projectService<ProjectService>('project').toFile(undefined, watch)),
  );
}

export function retrySaving(): void {
  projectService<ProjectService>('project').flush().catch(ignore);
}

export function dismissProjectRun(): void {
  runner.reset();
}

/** Opens whichever project the address names, now and after every back or forward. */
export function followAddress(): void {
  let loading: string | undefined;
  const follow = async (): Promise<void> => {
    const { project } = useRoute.getState();
    if (project === loading) return;
    if (loading) runner.reset();
    loading = project === useProjects.getState().saving?.id ? undefined : project;
    if (!project || !loading) return;
    await load((service, watch) => service.restore(project, watch));
    if (loading === project) loading = undefined;
  };
  void follow();
  addEventListener('hashchange', () => void follow());
  addEventListener('beforeunload', (event) => {
    const { saving } = useProjects.getState();
    if ((saving && saving.status !== 'saved') || leaveGuards.some((guard) => guard())) event.preventDefault();
  });
}
