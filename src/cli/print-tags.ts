import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { refuseInput } from '../engine/corpus/problems';
import { stringAt } from '../engine/corpus/string-column';
import judgeTaggers from '../engine/evaluation/tags/judge-taggers.task';
import { setExam } from '../engine/evaluation/tags/protocols';
import { scoreTagger, type Answers } from '../engine/evaluation/tags/scores';
import type { Protocol } from '../engine/evaluation/tags/settings';
import { everyIndex } from '../engine/numbers/sparse-rows';
import { ignore, type Context } from '../engine/runtime/task';
import type { TagModel } from '../engine/tagging/model';
import { refuseTags } from '../engine/tagging/problems';
import { settingsFor, TAG_METHODS, type TagSettings } from '../engine/tagging/settings';
import suggestTags from '../engine/tagging/suggest-tags.task';
import trainTagger from '../engine/tagging/train-tagger.task';
import extractTerms from '../engine/text/extract-terms.task';
import { loadCorpus, loadTerms, type InputOptions } from './input';
import type { RunOptions } from './options';
import { printTable } from './table';
import { printJson, printJsonLines } from './terminal';

export interface TagOptions extends InputOptions, RunOptions, Partial<Omit<TagSettings, 'seed'>> {
  train?: string;
  save?: string;
  model?: string;
  judge?: Protocol;
  count: number;
}

async function openModel(path: string): Promise<TagModel> {
  const { readModel } = await import('../engine/tagging/model-file');
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) =>
    refuseInput({ kind: 'path-unreadable', path, missing: code === 'ENOENT' }),
  );
  return readModel(new Blob([bytes]));
}

/** Through a draft, so that a full disk can't ruin an earlier model. Nothing but a model is ever replaced. */
async function saveModel(path: string, model: TagModel): Promise<void> {
  const { writeModel } = await import('../engine/tagging/model-file');
  const { storedHeader } = await import('../engine/storage/stored-header');
  const earlier = await readFile(path).catch(ignore);
  if (earlier?.length && (await storedHeader(new Blob([earlier])))?.kind !== 'model')
    refuseTags({ kind: 'model-would-replace', file: path });
  const draft = `${path}.${process.pid}.part`;
  try {
    await writeFile(draft, new Uint8Array(await (await writeModel(model)).arrayBuffer()));
    await rename(draft, path);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
    await rm(draft, { force: true }).catch(ignore);
    refuseTags({ kind: 'model-not-written', file: path });
  }
}

async function learn(path: string, options: TagOptions, context: Context): Promise<TagModel> {
  const { preset, themes, gamma, timeIn } = options;
  const method =
    options.method ?? ((preset ?? themes ?? gamma ?? timeIn) === undefined ? 'blend' : 'tag-tot');
  const { corpus, terms } = await loadTerms(path, options, context);
  const { model } = await trainTagger.run(
    { corpus, terms, settings: settingsFor(method, options) },
    context,
    ignore,
  );
  if (options.save) await saveModel(options.save, model);
  return model;
}

export async function printTags(paths: string[], options: TagOptions, context: Context): Promise<void> {
  // A named tags column belongs to the file that is learnt from: this one need not have it.
  const corpus = await loadCorpus(paths, { ...options, tagsColumn: [], topicsColumn: [] }, context);
  const model = options.model
    ? await openModel(options.model)
    : await learn(options.train!, options, context);
  const terms = await extractTerms.run({ corpus, settings: model.vocabulary.settings }, context, ignore);
  const rows = everyIndex(corpus.size);
  const input = { model, dates: corpus, terms, rows, count: options.count };
  const { count, tags, confidences } = await suggestTags.run(input, context, ignore);
  function* lines(): Generator<unknown> {
    for (const row of rows) {
      const [from, to] = [row * count, (row + 1) * count];
      yield {
        id: stringAt(corpus.ids, row),
        tags: Array.from(tags.subarray(from, to), (tag) => model.tagNames[tag]),
        confidences: Array.from(
          confidences.subarray(from, to),
          (confidence) => Math.round(1e4 * confidence) / 1e4,
        ),
      };
    }
  }
  await printJsonLines(lines());
}

export async function printJudgement(
  paths: string[],
  protocol: Protocol,
  options: TagOptions,
  context: Context,
): Promise<void> {
  const { corpus, terms } = await loadTerms(paths, options, context);
  const exam = setExam(corpus, protocol, options.seed);
  const taggers = (options.method ? [options.method] : TAG_METHODS).map((method) =>
    settingsFor(method, options),
  );
  const runs = taggers.map((): Answers[] => []);
  await judgeTaggers.run({ corpus, terms, exam, taggers }, context, ({ tagger, answers }) =>
    runs[tagger].push(answers),
  );
  const methods = taggers.map(({ method }, at) => ({
    method,
    ...scoreTagger(exam.truth, runs[at], protocol),
  }));
  if (options.json) return printJson({ methods });
  printTable(
    ['Method', ...methods[0].curve.map(({ n }) => `F@${n}`), 'Mean', 'Calibration error'],
    methods.map(({ method, curve, mean, calibrationError }) => [
      method,
      ...curve.map(({ f, spread }) => `${f.toFixed(1)} ± ${spread.toFixed(1)}`),
      mean.toFixed(1),
      calibrationError.toFixed(3),
    ]),
  );
}
