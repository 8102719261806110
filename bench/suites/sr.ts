import { mean, sum } from 'd3';
import { openFile, topicsFound } from '../../e2e/support/steps';
import type { TopicScores } from '../../src/engine/evaluation/topic-scores';
import { hibana } from '../../src/testing/command-line';
import { HOT_TOPIC_SETS } from '../../src/testing/hot-topic-sets';
import type { Bench } from '../harness/bench';
import { inChromium, type PageRun } from '../harness/chromium';
import { stageList, startTable } from '../harness/table';

const WIKI_YEARS = ['wiki-2015', 'wiki-2017', 'wiki-2019'];
const LARGER_SETS = ['nyt-2017', 'crisis-a'];
const TAU = '0.15';
const ORACLE_CORES = '20';
const SCALE_CORES = '50';

function scores(path: string): Pick<TopicScores, 'curve' | 'area'> {
  return JSON.parse(hibana(['compare', path, '--json', '--method', 'sr']).stdout).methods[0];
}

function topics(path: string, ...flags: string[]): string[] {
  return ['topics', path, '--json', '--method', 'sr', ...flags];
}

function quality(bench: Bench): void {
  const print = startTable('SR with the automatic τ', ['Corpus', 'τ', 'F(L)', 'Area']);
  const runs = bench.present(...HOT_TOPIC_SETS).map(([name, path]) => {
    const run = scores(path);
    print([name, JSON.parse(hibana(topics(path, '--count', '1')).stdout).tau, run.curve[0].f, run.area]);
    return run;
  });
  print(['Mean', '', mean(runs, ({ curve }) => curve[0].f), mean(runs, ({ area }) => area)]);
}

function jaccard(one: string[], other: string[]): number {
  const either = new Set([...one, ...other]).size;
  return (one.length + other.length - either) / either;
}

function exactness(bench: Bench): void {
  const print = startTable(`SR's first ${ORACLE_CORES} cores against exact ones, rank by rank`, [
    'Corpus',
    'Mean Jaccard',
  ]);
  for (const [name, path] of bench.present(...WIKI_YEARS)) {
    const tokens = bench.scratch('tokens.jsonl');
    const exact: string[][] = JSON.parse(bench.peer(['sr_oracle.py', path, tokens, TAU, ORACLE_CORES])!);
    const found = JSON.parse(
      hibana(topics(tokens, '--tokenizer', 'whitespace', '--tau', TAU, '--count', ORACLE_CORES)).stdout,
    ).topics;
    print([name, mean(exact, (core, rank) => jaccard(core, found[rank]?.documents ?? []))]);
  }
}

/** The stages of a run in the dashboard, which reads the file before SR can be chosen. */
function stagesInChromium(path: string, count: string): Promise<PageRun['stages']> {
  return inChromium(async (page, measure) => {
    const { read, text } = (await measure(() => openFile(page, path))).stages;
    await page.getByRole('button', { name: 'Settings' }).click();
    const drawer = page.getByRole('dialog');
    const enter = async (name: RegExp, value: string): Promise<void> => {
      await drawer.getByRole('textbox', { name }).fill(value);
      await page.keyboard.press('Enter');
      await topicsFound(page);
    };
    await drawer.getByRole('combobox', { name: 'Method' }).selectOption('sr');
    await drawer.getByRole('combobox', { name: 'When two documents' }).selectOption('number');
    // Another τ first, so that the measured run builds its own network.
    await enter(/τ/, '0.5');
    await enter(/topics/, count);
    return { read, text, ...(await measure(() => enter(/τ/, TAU))).stages };
  });
}

async function speed(bench: Bench): Promise<void> {
  const print = startTable(`SR at τ = ${TAU}, 10L topics`, [
    'Corpus',
    'Whole process, s',
    'MB',
    'Peer, s',
    'Ratio',
    'Stages in Node',
    'Stages in Chromium',
    'Chromium over Node',
  ]);
  for (const [name, path] of bench.present(...LARGER_SETS)) {
    const count = String(scores(path).curve.at(-1)!.k);
    const { seconds, megabytes, output } = await bench.command(topics(path, '--tau', TAU, '--count', count));
    const peer = bench.peerDetector(`sr=${TAU}`, path);
    const inNode: Record<string, number> = JSON.parse(output).seconds;
    const inPage = bench.options.browser ? await stagesInChromium(path, count) : undefined;
    const slowdown = inPage && sum(Object.values(inPage)) / sum(Object.values(inNode));
    print([
      name,
      seconds,
      megabytes,
      peer,
      peer / seconds,
      stageList(inNode),
      inPage && stageList(inPage),
      slowdown,
    ]);
  }
}

async function scale(bench: Bench): Promise<void> {
  const print = startTable(`SR's first ${SCALE_CORES} cores with the automatic τ`, [
    'Corpus',
    'τ',
    'Whole process, s',
    'MB',
    'Stages',
  ]);
  for (const [name, path] of bench.present('reuters-1987', 'wiki-all')) {
    const { seconds, megabytes, output } = await bench.command(topics(path, '--count', SCALE_CORES));
    const result = JSON.parse(output);
    print([name, result.tau, seconds, megabytes, stageList(result.seconds)]);
  }
}

export default async function sr(bench: Bench): Promise<void> {
  quality(bench);
  if (bench.options.peers) exactness(bench);
  await speed(bench);
  await scale(bench);
}
