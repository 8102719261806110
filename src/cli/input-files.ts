import { readFile } from 'node:fs/promises';
import type { ImportChoices, TableChoices } from '../engine/corpus/choices';
import type { Corpus } from '../engine/corpus/corpus';
import { importCorpus } from '../engine/corpus/import-corpus';
import { refuseInput } from '../engine/corpus/problems';
import { readTable, type InputFile } from '../engine/corpus/read-table';
import type { Table } from '../engine/corpus/table';
import type { Context } from '../engine/runtime/task';
import { warn } from './terminal';

async function fileAt(path: string): Promise<InputFile> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) =>
    refuseInput({ kind: 'path-unreadable', path, missing: error.code === 'ENOENT' }),
  );
  return { name: path, blob: new Blob([bytes]) };
}

export async function readPaths(paths: string[], choices: TableChoices): Promise<Table> {
  return readTable(await Promise.all(paths.map(fileAt)), choices);
}

export async function importPaths(
  paths: string[],
  choices: ImportChoices,
  context: Context,
): Promise<Corpus> {
  const { corpus, leftOut } = await importCorpus(await Promise.all(paths.map(fileAt)), choices, context);
  if (leftOut.length > 0) warn(`${leftOut.length} rows were left out.`);
  return corpus;
}
