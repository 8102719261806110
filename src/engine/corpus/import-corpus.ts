import { timed, type Context } from '../runtime/task';
import { buildCorpus, type Imported } from './build-corpus';
import type { ImportChoices } from './choices';
import { readTable, type InputFile } from './read-table';
import type { Table } from './table';

/** Both stages of an import. To change a choice without reading again, pass `table` to `buildCorpus`. */
export function importCorpus(
  files: InputFile[],
  choices: ImportChoices,
  context: Context,
): Promise<Imported & { table: Table }> {
  return timed(context, 'read', async () => {
    const table = await readTable(files, choices);
    return { table, ...buildCorpus(table, choices) };
  });
}
