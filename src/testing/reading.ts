import type { Imported } from '../engine/corpus/build-corpus';
import type { ImportChoices } from '../engine/corpus/choices';
import { importCorpus } from '../engine/corpus/import-corpus';
import { plainDocuments, type PlainDocument } from '../engine/corpus/plain-document';
import type { Table } from '../engine/corpus/table';
import { Refusal, type Problem } from '../engine/runtime/refusal';
import { inlineContext } from './context';

type Content = string | Uint8Array;

/** Imports files given by name, or one file under a name that says nothing. */
export async function readFiles(
  input: Content | Record<string, Content>,
  choices: ImportChoices = {},
): Promise<Imported & { table: Table; documents: PlainDocument[] }> {
  const named = typeof input === 'string' || input instanceof Uint8Array ? { file: input } : input;
  const files = Object.entries(named).map(([name, content]) => ({
    name,
    blob: new Blob([content as BlobPart]),
  }));
  const imported = await importCorpus(files, choices, inlineContext());
  return { ...imported, documents: [...plainDocuments(imported.corpus)] };
}

/** Undefined if the work is not refused. */
export async function problemOf(work: () => unknown): Promise<Problem | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}
