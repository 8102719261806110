import type { Corpus } from '../../engine/corpus/corpus';
import { bothFilters, type Filter } from '../../engine/explore/filter';
import checkUsable from '../../engine/hot-topics/check-usable.task';
import type { TopicSettings } from '../../engine/hot-topics/settings';
import append, { type Appended } from '../../engine/project/append.task';
import { projectFormat, textSettingsOf } from '../../engine/project/project-data';
import { selectDocuments } from '../../engine/project/select-documents';
import writeProject from '../../engine/project/write-project.task';
import { ignore } from '../../engine/runtime/task';
import { unpack } from '../../engine/storage/pack';
import { refuseStorage } from '../../engine/storage/problems';
import { checkStored, readStoredFile } from '../../engine/storage/stored-file';
import { summarise, type CorpusSummary } from '../../engine/summaries/corpus-summary';
import { Autosave, type SaveState } from '../autosave';
import { loadProject } from '../project-store';
import { randomId } from '../random-id';
import type { Call } from '../service';
import type { Workspace } from '../workspace';
import exploreService from './explore';

export interface ProjectInfo {
  name: string;
  /** Of the subset, if there is one. */
  summary: CorpusSummary;
  settings: TopicSettings;
  subset?: { filter: Filter; wholeSize: number };
}

interface Projects {
  restore(id: string): Promise<ProjectInfo>;
  openFile(file: Blob): Promise<ProjectInfo>;
  /** Starts saving, and gives the project's id. */
  keep(name: string): ProjectInfo & { id: string };
  /** Tells of every save for as long as the session lives. */
  watchSaving(input: void, call: Call<SaveState>): Promise<never>;
  /** Waits for pending saves, and tries failed ones again. */
  flush(): Promise<SaveState | undefined>;
  rename(name: string): void;
  toFile(input: void, call: Call): Promise<Blob>;
  /** A draft's documents, for another session to append. */
  wholeCorpus(): Corpus;
  append(newer: Corpus, call: Call): Promise<Omit<Appended, 'corpus'>>;
  /** Narrows the work further, to the documents that match; with no filter, widens it to all again. */
  narrow(filter: Filter | undefined, call: Call): Promise<void>;
  info(): ProjectInfo;
}

export default function projectService(workspace: Workspace): Projects {
  let stored = { id: randomId(), revision: 0 };
  let autosave: Autosave | undefined;
  let tell: (state: SaveState) => void = ignore;

  function info(): ProjectInfo {
    const { name, settings, subset, corpus } = workspace.data;
    return {
      name,
      settings,
      summary: summarise(workspace.corpus),
      subset: subset && { filter: subset.filter, wholeSize: corpus.size },
    };
  }

  async function subsetOf(
    corpus: Corpus,
    filter?: Filter,
  ): Promise<{ filter: Filter; members: Uint32Array } | undefined> {
    return filter && { filter, members: await workspace.use(exploreService).matchIn({ corpus, filter }) };
  }

  return {
    info,
    async restore(id) {
      const { entry, fields } = (await loadProject(id)) ?? refuseStorage({ kind: 'project-missing' });
      const load = async (): Promise<unknown> =>
        Object.assign(
          {},
          ...(await Promise.all(fields.map(async (field) => unpack(await field.arrayBuffer())))),
        );
      workspace.load(await checkStored(projectFormat, entry.version, load));
      stored = entry;
      return info();
    },
    async openFile(file) {
      workspace.load(await readStoredFile(projectFormat, file));
      return info();
    },
    keep(name) {
      workspace.update({ name });
      autosave = new Autosave(workspace, stored, (state) => tell(state));
      return { ...info(), id: stored.id };
    },
    watchSaving(_, { emit }) {
      tell = emit;
      if (autosave) emit(autosave.state);
      return new Promise(ignore);
    },
    flush: async () => autosave?.save(),
    rename: (name) => workspace.update({ name }),
    toFile: (_, call) => workspace.jobs.run(writeProject, workspace.data, call),
    wholeCorpus: () => workspace.data.corpus,
    async append(newer, call) {
      const { corpus, ...counts } = await workspace.jobs.run(
        append,
        { older: workspace.data.corpus, newer },
        call,
      );
      if (counts.added > 0)
        workspace.update({ corpus, subset: await subsetOf(corpus, workspace.data.subset?.filter) });
      return counts;
    },
    async narrow(filter, call) {
      const { corpus, subset: previous } = workspace.data;
      const subset = await subsetOf(
        corpus,
        filter && previous ? bothFilters(previous.filter, filter) : filter,
      );
      if (subset) {
        // Tried aside, so that a subset that can have no topics changes nothing.
        const chosen = selectDocuments(corpus, subset.members);
        const terms = await workspace.extract(chosen, textSettingsOf(workspace.data), call);
        await workspace.jobs.run(
          checkUsable,
          { corpus: chosen, terms, settings: workspace.data.settings },
          call,
        );
      }
      workspace.update({ subset });
    },
  };
}

export type ProjectService = typeof projectService;
