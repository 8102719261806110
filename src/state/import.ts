import { create } from 'zustand';
import { fileStem } from '../engine/corpus/file-stem';
import type { InputFile } from '../engine/corpus/read-table';
import { ignore } from '../engine/runtime/task';
import { storedHeader } from '../engine/storage/stored-header';
import type { Client } from '../workers/service';
import type { DraftChoices, ImportService, Reading } from '../workers/services/import';
import type { TopicsService } from '../workers/services/topics';
import { Session } from '../workers/session';
import { useProject } from './project';
import { adopt, appendDraft, openProjectFile } from './projects';
import { goTo } from './route';
import { IDLE, Runner, type Run, type RunWatch } from './runner';

/** What the files are meant for: a project of their own, the open one, or tags from the open one's model. */
export type Destination = 'new' | 'append' | 'tag';

/** Files are read in a session of their own, so the open project is untouched until the user accepts. */
export interface Draft {
  name: string;
  session: Session;
  destination: Destination;
  /** Only what the user has chosen; the rest is guessed. */
  given: DraftChoices;
  /** The latest one that succeeded, which follows `given` only while `isCurrent`. */
  reading?: Reading;
  isCurrent: boolean;
}

export const useImport = create<{ run: Run; draft?: Draft }>(() => ({ run: IDLE }));

const runner = new Runner((run) => useImport.setState({ run }));

export function importServiceOf({ session }: Pick<Draft, 'session'>): Client<ImportService> {
  return session.service<ImportService>('import');
}

async function read(draft: Draft, watch: RunWatch): Promise<Draft> {
  useImport.setState({ draft: { ...draft, isCurrent: false } });
  const next = { ...draft, reading: await importServiceOf(draft).read(draft.given, watch), isCurrent: true };
  useImport.setState({ draft: next });
  return next;
}

/** If this throws, the draft stays on screen with the reason. */
async function accept(draft: Draft, watch: RunWatch): Promise<void> {
  const { name, session, destination } = draft;
  if (destination === 'tag') {
    await (await import('./tags')).tagDraft(name, session, watch);
    return discardImport();
  }
  if (destination === 'append') {
    // Dates without an offset are on the project's clock, not on UTC.
    const { zoneMinutes } = useProject.getState().project!.summary;
    if (draft.reading?.corpus?.summary.zoneMinutes !== zoneMinutes)
      await importServiceOf(draft).read({ zoneMinutes, ...draft.given }, watch);
    await appendDraft(session, watch);
    return discardImport();
  }
  await session.service<TopicsService>('topics').check(undefined, watch);
  if (!(await adopt(session, fileStem(name), watch.signal))) return;
  useImport.setState({ draft: undefined });
  await importServiceOf(draft).finish().catch(ignore);
}

function newDraft(name: string, destination: Destination): Draft {
  discardImport();
  const draft = { name, session: new Session(), destination, given: {}, isCurrent: false };
  useImport.setState({ draft });
  return draft;
}

function nameOf([first, ...others]: InputFile[]): string {
  const [top] = (first?.name ?? '').split('/');
  return others.every(({ name }) => name.startsWith(`${top}/`)) ? top : `${top} + ${others.length}`;
}

/** `files` may still be on their way, as those of a dropped folder are. */
export function importFiles(
  files: InputFile[] | Promise<InputFile[]>,
  destination: Destination = 'new',
): Promise<void> {
  const draft = newDraft('', destination);
  goTo('import');
  return runner.start(async (watch) => {
    const arrived = await files;
    const only = arrived.length === 1 && arrived[0].blob;
    if (only instanceof Blob && (await storedHeader(only))) {
      discardImport();
      return openProjectFile(only);
    }
    await importServiceOf(draft).take(arrived, watch);
    await read({ ...draft, name: nameOf(arrived) }, watch);
  });
}

export function openSample(name: string, asset: string): Promise<void> {
  const draft = newDraft(name, 'new');
  return runner.start(async (watch) => {
    await importServiceOf(draft).takeSample(asset, watch);
    await accept(await read(draft, watch), watch);
  });
}

const TABLE_CHOICES = ['encoding', 'separator', 'headerRow', 'sheet'] as const;

export function changeImport(change: DraftChoices): Promise<void> {
  const draft = useImport.getState().draft!;
  const { encoding, separator, headerRow, tokenizer, japanese } = draft.given;
  let kept = draft.given;
  // What was chosen for one table, sheet or column says nothing about the next.
  if (TABLE_CHOICES.some((choice) => choice in change))
    kept = { encoding, separator, headerRow, sheet: kept.sheet, tokenizer, japanese };
  if ('sheet' in change) kept = { ...kept, headerRow: undefined };
  if ('date' in change) kept = { ...kept, dateOrder: undefined };
  if ('tags' in change) kept = { ...kept, tagSeparators: undefined };
  return runner.start(async (watch) => {
    await read({ ...draft, given: { ...kept, ...change } }, watch);
  });
}

export function acceptImport(destination: Destination): Promise<void> {
  return runner.start((watch) => accept({ ...useImport.getState().draft!, destination }, watch));
}

export function discardImport(): void {
  runner.reset();
  useImport.getState().draft?.session.close();
  useImport.setState({ draft: undefined });
}
