import { importCorpus } from '../../engine/corpus/import-corpus';
import type { InputFile } from '../../engine/corpus/read-table';
import { summarise, type CorpusSummary } from '../../engine/summaries/corpus-summary';
import type { Call } from '../service';
import type { Workspace } from '../workspace';

interface Import {
  read(files: InputFile[], call: Call): Promise<CorpusSummary>;
  readSample(asset: string, call: Call): Promise<CorpusSummary>;
}

export default function importService(workspace: Workspace): Import {
  const read: Import['read'] = async (files, { report }) => {
    const { corpus } = await importCorpus(files, {}, workspace.context(report));
    workspace.open(corpus);
    return summarise(corpus);
  };
  return {
    read,
    readSample: async (name, call) =>
      read([{ name, blob: new Blob([await workspace.context().readAsset(name)]) }], call),
  };
}

export type ImportService = typeof importService;
