import { create } from 'zustand';
import { withChanges, withVerdict, type Decision, type Verdict } from '../engine/tagging/decisions';
import { leaveText } from '../messages/tag-leaving';
import type { TagsService } from '../workers/services/tags';
import { projectService, useProject } from './project';
import { guardLeaving } from './projects';
import { usePreferences } from './preferences';
import type { RunWatch } from './runner';

export type Decisions = ReadonlyMap<string, Decision>;

export interface Ruling {
  id: string;
  tag: string;
  /** Without one, the tag is open again. */
  verdict?: Verdict;
}

/** The decisions that one action replaced. */
interface Step {
  file: number;
  before: Decision[];
}

interface DecisionState {
  /** By document id, for file 0, the open corpus, and for each further file. */
  files: Partial<Record<number, Decisions>>;
  steps: Step[];
}

export const useTagDecisions = create<DecisionState>(() => ({ files: {}, steps: [] }));

export const NO_DECISIONS: Decisions = new Map();

/** Makes the changes here and in the session, which saves and exports them. */
function apply(file: number, changes: Decision[], steps: Step[]): void {
  const { files } = useTagDecisions.getState();
  const changed = withChanges(files[file]?.values() ?? [], changes);
  useTagDecisions.setState({ files: { ...files, [file]: changed }, steps });
  void projectService<TagsService>('tags').decide({ file, changes });
}

/** Fetches what the project was saved with, once. */
export async function loadDecisions(watch: RunWatch): Promise<void> {
  if (useTagDecisions.getState().files[0]) return;
  const saved = await projectService<TagsService>('tags').decisions(undefined, watch);
  useTagDecisions.setState({ files: { 0: withChanges(saved, []) } });
}

/** Any number of rulings, as one step to undo. */
export function decide(file: number, rulings: Ruling[]): void {
  const { files, steps } = useTagDecisions.getState();
  const known = (id: string): Decision => files[file]?.get(id) ?? { id, accepted: [], rejected: [] };
  const changed = new Map<string, Decision>();
  for (const { id, tag, verdict } of rulings)
    changed.set(id, withVerdict(changed.get(id) ?? known(id), tag, verdict));
  apply(file, [...changed.values()], [...steps, { file, before: Array.from(changed.keys(), known) }]);
}

/** Takes back the last step, and tells what it was. */
export function undoDecision(): Step | undefined {
  const { steps } = useTagDecisions.getState();
  const step = steps.at(-1);
  if (step) apply(step.file, step.before, steps.slice(0, -1));
  return step;
}

// Decisions on a further file are not saved with the project.
guardLeaving(() =>
  useTagDecisions.getState().steps.some(({ file }) => file > 0)
    ? leaveText[usePreferences.getState().language]
    : undefined,
);

// Ids outlast a change of subset or of word settings, so only another corpus clears the user's work.
useProject.subscribe((state, previous) => {
  if (state.project?.session !== previous.project?.session)
    useTagDecisions.setState(useTagDecisions.getInitialState(), true);
});
