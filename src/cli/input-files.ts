import { createReadStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { ImportChoices, TableChoices } from '../engine/corpus/choices';
import type { Corpus } from '../engine/corpus/corpus';
import { importCorpus } from '../engine/corpus/import-corpus';
import { refuseInput } from '../engine/corpus/problems';
import { readTable } from '../engine/corpus/read-table';
import type { Table } from '../engine/corpus/table';
import type { Gunzip } from '../engine/corpus/unpack/gzip';
import { Allowance, fileOf, inNameOrder, isClutter, type InputFile } from '../engine/corpus/unpack/unpack';
import type { Context } from '../engine/runtime/task';
import { warnOfFiles, warnOfRows } from './input-warnings';

/** The most that gzip can pack. It keeps a damaged trailer from claiming all the memory. */
const GREATEST_RATIO = 1032;

/** Three times as fast as the portable one, and on another thread. */
const nativeGunzip: Gunzip = async (bytes, most) => {
  // The trailer gives the size, so the output is written in one piece.
  const declared = Buffer.from(bytes.subarray(-4)).readUInt32LE();
  const isCredible = declared <= GREATEST_RATIO * bytes.length;
  try {
    const chunkSize = Math.max(1 << 16, isCredible ? Math.min(declared, most) + 1 : 0);
    return await promisify(gunzip)(bytes, { chunkSize, maxOutputLength: Math.max(1, most) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw error;
  }
};

/** A pipe, whose size is not known in advance. */
async function drain(name: string, stream: AsyncIterable<Buffer>): Promise<InputFile> {
  const allowance = new Allowance();
  const parts: Buffer[] = [];
  for await (const part of stream) {
    allowance.spend(part.length);
    parts.push(part);
  }
  return fileOf(name, Buffer.concat(parts));
}

/** Without waiting: for a folder of small files, each trip to Node's thread pool costs more than the reading. */
function fileAt(path: string, name: string, size: number): InputFile {
  return { name, blob: { size, load: async () => readFileSync(path) } };
}

/** Links to files are followed; links to folders are not, since they can form a loop. */
function filesInFolder(path: string, name: string): InputFile[] {
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
    const [innerPath, innerName] = [join(path, entry.name), `${name}/${entry.name}`];
    if (isClutter(entry.isDirectory() ? `${entry.name}/x` : entry.name)) return [];
    if (entry.isDirectory()) return filesInFolder(innerPath, innerName);
    const facts = statSync(innerPath);
    return facts.isFile() ? [fileAt(innerPath, innerName, facts.size)] : [];
  });
}

async function filesAt(path: string): Promise<InputFile[]> {
  if (path === '-' || path === '/dev/stdin') return [await drain('The standard input', process.stdin)];
  try {
    const facts = statSync(path);
    // Names are as a browser would give them: the folders above the chosen one must not lend a file their date.
    const name = basename(resolve(path));
    if (facts.isDirectory()) return inNameOrder(filesInFolder(path, name));
    if (facts.isFile()) return [fileAt(path, name, facts.size)];
    return [await drain(name, createReadStream(path))];
  } catch (error) {
    const { code, path: culprit = path } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return refuseInput({
      kind: 'path-unreadable',
      path: culprit,
      missing: code === 'ENOENT' || code === 'ENOTDIR',
    });
  }
}

async function filesAtAll(paths: string[]): Promise<InputFile[]> {
  return (await Promise.all(paths.map(filesAt))).flat();
}

export async function readPaths(paths: string[], choices: TableChoices): Promise<Table> {
  const table = await readTable(await filesAtAll(paths), choices, { gunzip: nativeGunzip });
  await warnOfFiles(table, choices);
  return table;
}

export async function importPaths(
  paths: string[],
  choices: ImportChoices,
  context: Context,
): Promise<Corpus> {
  const { table, ...imported } = await importCorpus(await filesAtAll(paths), choices, context, nativeGunzip);
  await warnOfFiles(table, choices);
  warnOfRows(imported, table);
  return imported.corpus;
}
