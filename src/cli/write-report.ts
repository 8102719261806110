import { openAsBlob } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { TimeUnit } from '../engine/corpus/clock';
import { fileStem } from '../engine/corpus/file-stem';
import { refuseExport } from '../engine/export/problems';
import type { TopicSettings } from '../engine/hot-topics/settings';
import { newProject, projectFormat, type ProjectData } from '../engine/project/project-data';
import type { ReportOptions } from '../engine/report/report-options';
import writeReport from '../engine/report/write-report.task';
import { ignore, type Context } from '../engine/runtime/task';
import { readStoredFile } from '../engine/storage/stored-file';
import { storedHeader } from '../engine/storage/stored-header';
import { plural } from '../messages/catalogue';
import { loadCorpus, type InputOptions } from './input';
import { runJob } from './job';
import type { RunOptions } from './options';
import { printJson, warn } from './terminal';

export type ReportCommandOptions = InputOptions &
  RunOptions &
  ReportOptions & { out: string; language: string; method?: string; timeUnit?: TimeUnit };

async function projectAt(
  paths: string[],
  options: ReportCommandOptions,
  context: Context,
): Promise<ProjectData> {
  const isOneFile = paths.length === 1 && (await stat(paths[0]).catch(() => undefined))?.isFile();
  const file = isOneFile ? await openAsBlob(paths[0]).catch(() => undefined) : undefined;
  if (file && (await storedHeader(file))) return readStoredFile(projectFormat, file);
  const project = newProject(await loadCorpus(paths, options, context), options);
  const name = paths.map((path) => fileStem(basename(resolve(path)))).join(', ');
  return { ...project, name };
}

async function refuseToOverwrite(paths: string[], out: string): Promise<void> {
  const [target, ...sources] = await Promise.all(
    [out, ...paths].map((path) => stat(path).catch(() => undefined)),
  );
  if (target && sources.some((source) => source?.ino === target.ino && source.dev === target.dev))
    refuseExport({ kind: 'output-is-input', path: out });
}

/** What `given` leaves unset stays as the project has it. */
export async function writeReportFile(
  paths: string[],
  options: ReportCommandOptions,
  given: Partial<TopicSettings>,
): Promise<void> {
  const { out, language } = options;
  await refuseToOverwrite(paths, out);
  await runJob(options, async (context, seconds) => {
    const project = await projectAt(paths, options, context);
    const own = project.settings;
    const { method = own.method, timeUnit = own.timeUnit, seed = own.seed } = given;
    const data = { ...project, settings: { ...own, method, timeUnit, seed } };
    const { page, topics, examples, lapsedHides } = await writeReport.run(
      { data, options, language },
      context,
      ignore,
    );
    await writeFile(out, Buffer.from(await page.arrayBuffer())).catch(() =>
      refuseExport({ kind: 'path-unwritable', path: out }),
    );
    if (lapsedHides > 0)
      warn(
        `${plural(lapsedHides, 'hidden topic')} could not be found again, so what you hid may be in the report. Read it before you send it.`,
      );
    if (options.json) printJson({ out, topics, examples, seconds });
    else
      warn(
        `Wrote ${out}. It holds ${plural(topics, 'topic')} and excerpts from ${plural(examples, 'document')}.`,
      );
  });
}
