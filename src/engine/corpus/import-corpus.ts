import { timed, type Context } from '../runtime/task';
import { buildCorpus, type Imported } from './build-corpus';
import type { ImportChoices } from './choices';
import { readTable, type InputFile } from './read-table';
import type { Table } from './table';
import type { Gunzip } from './unpack/gzip';

/** Both stages of an import. To change a choice without reading again, pass `table` to `buildCorpus`. */
export function importCorpus(
  files: InputFile[],
  choices: ImportChoices,
  context: Context,
  gunzip?: Gunzip,
): Promise<Imported & { table: Table }> {
  return timed(context, 'read', async () => {
    const report = (fraction: number): void => context.report({ stage: 'read', fraction });
    const table = await readTable(files, choices, { report, gunzip });
    return { table, ...buildCorpus(table, choices) };
  });
}
