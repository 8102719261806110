import { Refusal } from '../runtime/refusal';
import { ignore } from '../runtime/task';
import { storedHeader } from '../storage/stored-header';
import type { TableChoices } from './choices';
import { isFileProblem, refuseInput, type FileProblem } from './problems';
import type { Source } from './readers/reader';
import { BINARY_READERS, TEXT_READERS } from './readers/readers';
import { headOf } from './readers/text-blocks';
import { TableBuilder, type FileFacts, type Table, type TableFile } from './table';
import { loadDetector, toUtf8 } from './unpack/encoding';
import { portableGunzip, type Gunzip } from './unpack/gzip';
import { Allowance, bytesOf, unpack, type InputFile } from './unpack/unpack';

export type { InputFile };

export interface ReadingHost {
  /** Takes the share of the input that has been read. */
  report?: (fraction: number) => void;
  /** For a host with a faster one of its own. */
  gunzip?: Gunzip;
}

/** A zip of gzipped files has two. An archive can also contain itself. */
const MOST_LAYERS = 4;
const SPACE = 0x20;
const REPORT_STEP = 0.02;

async function readFile(source: Source, table: TableBuilder, choices: TableChoices): Promise<FileFacts> {
  const file = source.name;
  if (source.bytes.length === 0) refuseInput({ kind: 'empty-file', file });
  const magic = String.fromCharCode(...source.bytes.subarray(0, 8));
  const stored = magic.startsWith('hibana ') && (await storedHeader(new Blob([source.bytes])));
  if (stored) refuseInput({ kind: 'stored-file', file, isProject: stored.kind === 'project' });
  for (const reader of BINARY_READERS)
    if (await reader.recognises(magic, source)) return (await reader.load())(source, table, choices);

  const { bytes, encoding } =
    (await toUtf8(source.bytes, choices.encoding)) ?? refuseInput({ kind: 'binary-file', file });
  const text = { ...source, bytes };
  const head = headOf(bytes);
  if (head.trim() === '' && bytes.every((byte) => byte <= SPACE)) refuseInput({ kind: 'empty-file', file });
  for (const reader of TEXT_READERS)
    if (await reader.recognises(head, text))
      return { ...(await (await reader.load())(text, table, choices)), encoding };
  throw new Error('The last reader takes any text');
}

/** The first stage of an import: files become one table. */
export async function readTable(
  files: InputFile[],
  choices: TableChoices = {},
  { report = ignore, gunzip = portableGunzip }: ReadingHost = {},
): Promise<Table> {
  // It loads while the first file is fetched and unpacked.
  loadDetector().catch(ignore);
  const allowance = new Allowance();
  allowance.spend(files.reduce((sum, { blob }) => sum + blob.size, 0));
  const table = new TableBuilder();
  const read: TableFile[] = [];
  const skipped: FileProblem[] = [];
  let reported = 0;

  /** These files make up the progress from `done` to `done + share`. */
  async function readAll(
    some: InputFile[],
    layer: number,
    wereAlone: boolean,
    done: number,
    share: number,
  ): Promise<void> {
    const isAlone = wereAlone && some.length === 1;
    const each = share / some.length;
    for (const [at, file] of some.entries()) {
      const { name } = file;
      const start = table.size;
      const advance = (fraction: number): void => {
        const now = done + each * (at + fraction);
        if (now >= reported + REPORT_STEP) report((reported = Math.min(now, 1)));
      };
      try {
        const bytes = await bytesOf(file);
        const inner = layer < MOST_LAYERS && (await unpack(name, bytes, allowance, gunzip));
        if (inner) await readAll(inner, layer + 1, isAlone, done + each * at, each);
        else {
          table.startFile(name);
          const facts = await readFile(
            { name, bytes, isAlone, spend: allowance.spend, report: advance },
            table,
            choices,
          );
          if (table.size === start) refuseInput({ kind: 'no-rows', file: name });
          read.push({ ...facts, name, start });
        }
      } catch (error) {
        // A picture in a folder is passed over. A file that fails half-way is not: its rows are in the table.
        if (!(error instanceof Refusal && isFileProblem(error.problem)) || table.size > start) throw error;
        skipped.push(error.problem);
      }
      advance(1);
    }
  }

  await readAll(files, 0, true, 0, 1);
  if (read.length === 0) refuseInput(skipped[0] ?? { kind: 'no-files' });
  return table.build(read, skipped);
}
