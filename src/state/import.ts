import { create } from 'zustand';
import type { CorpusSummary } from '../engine/summaries/corpus-summary';
import type { Client } from '../workers/service';
import type { ImportService } from '../workers/services/import';
import { Session } from '../workers/session';
import { openProject, type Project } from './project';
import { goTo } from './route';
import { IDLE, Runner, type Run, type RunWatch } from './runner';

/** A file is read in a session of its own, so the open project is untouched until the user accepts. */
export const useImport = create<{ run: Run; draft?: Project }>(() => ({ run: IDLE }));

const runner = new Runner((run) => useImport.setState({ run }));

type Read = (service: Client<ImportService>, watch: RunWatch) => Promise<CorpusSummary>;

function readDraft(name: string, read: Read, then?: () => void): Promise<void> {
  discardImport();
  return runner.start(async (watch) => {
    const session = new Session();
    watch.signal.addEventListener('abort', () => session.close());
    try {
      useImport.setState({
        draft: { name, session, summary: await read(session.service<ImportService>('import'), watch) },
      });
      then?.();
    } catch (error) {
      session.close();
      throw error;
    }
  });
}

export function importFiles(files: File[]): Promise<void> {
  goTo('import');
  const inputs = files.map((blob) => ({ name: blob.name, blob }));
  return readDraft(files[0].name, (service, watch) => service.read(inputs, watch));
}

export function openSample(name: string, asset: string): Promise<void> {
  return readDraft(name, (service, watch) => service.readSample(asset, watch), acceptImport);
}

export function acceptImport(): void {
  openProject(useImport.getState().draft);
  useImport.setState({ draft: undefined });
  goTo('topics');
}

export function discardImport(): void {
  runner.reset();
  useImport.getState().draft?.session.close();
  useImport.setState({ draft: undefined });
}
