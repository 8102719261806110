import { buildCorpus, type LeftOutReason, type LeftOutRow } from '../../engine/corpus/build-corpus';
import type { ColumnChoices, CorpusChoices, ImportChoices } from '../../engine/corpus/choices';
import { guessColumns } from '../../engine/corpus/columns/guess-columns';
import { documentAt, type Corpus, type DocumentRecord } from '../../engine/corpus/corpus';
import type { FileProblem } from '../../engine/corpus/problems';
import { readTable, type InputFile } from '../../engine/corpus/read-table';
import { stringAt } from '../../engine/corpus/string-column';
import { clipped, type Table, type TableFile } from '../../engine/corpus/table';
import { Refusal, type Problem } from '../../engine/runtime/refusal';
import { timed } from '../../engine/runtime/task';
import { summarise, type CorpusSummary } from '../../engine/summaries/corpus-summary';
import { defaultTextSettings, type TextSettings } from '../../engine/text/settings';
import type { Call } from '../service';
import type { Workspace } from '../workspace';

export type DraftChoices = ImportChoices & Partial<Pick<TextSettings, 'tokenizer' | 'japanese'>>;

export interface TablePreview {
  size: number;
  columns: string[];
  firstRows: string[][];
  fileCount: number;
  /** The file with the most rows: its layout is the one shown. */
  mainFile: TableFile;
  skippedFiles: FileProblem[];
}

export interface CorpusPreview {
  summary: CorpusSummary;
  firstDocuments: DocumentRecord[];
  leftOut: Partial<Record<LeftOutReason, number>>;
  repeatedIds: number;
}

/** How the files were understood: a corpus, or the problem that other choices may solve. */
export interface Reading {
  table: TablePreview;
  choices: ColumnChoices & Partial<CorpusChoices>;
  corpus?: CorpusPreview;
  problem?: Problem;
}

interface Import {
  take(files: InputFile[]): void;
  takeSample(asset: string): Promise<void>;
  /** Opens the files as the workspace's corpus. They are read again only if the choices call for it. */
  read(choices: DraftChoices, call: Call): Promise<Reading>;
  leftOut(page: { from: number; to: number }): LeftOutRow[];
  /** Lets go of all but the corpus. */
  finish(): void;
}

const FIRST_ROWS = 8;
const MOST_COLUMNS_SHOWN = 40;
const MOST_TAGS_SHOWN = 8;
const LONGEST_CELL = 240;

function short(text: string): string {
  return clipped(text, LONGEST_CELL);
}

function firstRows<Row>(size: number, rowAt: (row: number) => Row): Row[] {
  return Array.from({ length: Math.min(size, FIRST_ROWS) }, (_, row) => rowAt(row));
}

function previewOf({ size, columns, files, skippedFiles }: Table): TablePreview {
  const rowsIn = (file: number): number => (files[file + 1]?.start ?? size) - files[file].start;
  const shown = columns.slice(0, MOST_COLUMNS_SHOWN);
  return {
    size,
    columns: columns.map(({ name }) => name),
    firstRows: firstRows(size, (row) => shown.map(({ values }) => short(stringAt(values, row)))),
    fileCount: files.length,
    mainFile: files[files.reduce((main, _, file) => (rowsIn(file) > rowsIn(main) ? file : main), 0)],
    skippedFiles,
  };
}

function firstDocuments(corpus: Corpus): DocumentRecord[] {
  const few = (labels: string[]): string[] => labels.slice(0, MOST_TAGS_SHOWN).map(short);
  return firstRows(corpus.size, (row) => {
    const { id, time, title, text, tags, topics } = documentAt(corpus, row);
    return {
      time,
      id: short(id),
      title: short(title),
      text: short(text),
      tags: few(tags),
      topics: few(topics),
    };
  });
}

export default function importService(workspace: Workspace): Import {
  let files: InputFile[] = [];
  let latest: { key: string; table: Promise<Table> } | undefined;
  let leftOutRows: LeftOutRow[] = [];

  function tableFor(
    { encoding, separator, headerRow, sheet }: DraftChoices,
    { report }: Call,
  ): Promise<Table> {
    const choices = { encoding, separator, headerRow, sheet };
    const key = JSON.stringify(choices);
    if (latest?.key !== key)
      latest = {
        key,
        table: readTable(files, choices, { report: (fraction) => report({ stage: 'read', fraction }) }),
      };
    return latest.table;
  }

  function understand(table: Table, given: DraftChoices): Reading {
    const { tokenizer = defaultTextSettings.tokenizer, japanese } = given;
    const columns = guessColumns(table, given);
    try {
      const { corpus, choices, leftOut, repeatedIds } = buildCorpus(table, { ...given, ...columns });
      workspace.open(corpus, { ...defaultTextSettings, tokenizer, japanese });
      leftOutRows = leftOut;
      const counts: CorpusPreview['leftOut'] = {};
      for (const { reason } of leftOut) counts[reason] = (counts[reason] ?? 0) + 1;
      return {
        table: previewOf(table),
        choices,
        corpus: {
          summary: summarise(corpus),
          firstDocuments: firstDocuments(corpus),
          leftOut: counts,
          repeatedIds,
        },
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { table: previewOf(table), choices: { ...given, ...columns }, problem: error.problem };
    }
  }

  /** While the user looks at the Import screen. */
  function warmWorkers(reading: Reading): Reading {
    workspace.jobs.warm({ own: ['pack-fields'], spread: [] });
    workspace.jobs.warm({ own: ['extract-terms', 'check-usable', 'find-topics'], spread: ['read-words'] });
    return reading;
  }

  function take(taken: InputFile[]): void {
    [files, latest, leftOutRows] = [taken, undefined, []];
  }

  return {
    take,
    takeSample: async (name) => take([{ name, blob: new Blob([await workspace.context().readAsset(name)]) }]),
    read: (choices, call) =>
      timed(workspace.context(call.report), 'read', async () => {
        const table = await tableFor(choices, call);
        // Newer choices may have come meanwhile, and theirs is the corpus to open.
        call.signal.throwIfAborted();
        return understand(table, choices);
      }).then(warmWorkers),
    leftOut: ({ from, to }) => leftOutRows.slice(from, to),
    finish: () => take([]),
  };
}

export type ImportService = typeof importService;
