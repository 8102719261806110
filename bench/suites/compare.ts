import { writeFileSync } from 'node:fs';
import { mean } from 'd3';
import { compared } from '../../e2e/support/compared';
import { openFile, openTab } from '../../e2e/support/steps';
import { STATES } from '../../src/engine/evaluation/synthetic/settings';
import { METHODS } from '../../src/engine/hot-topics/detector-list';
import { hibana } from '../../src/testing/command-line';
import { detectorScores, SPEED_COLUMNS, speedCells } from '../detectors';
import type { Bench } from '../harness/bench';
import { inChromium } from '../harness/chromium';
import { startTable } from '../harness/table';

/** The peer's Fisher would take many minutes on wiki-all. */
const TIMED = [
  ['kleinberg', 'nyt-2017'],
  ['kleinberg', 'wiki-all'],
  ['fisher', 'nyt-2017'],
];
/** What the peer asks for where there are no true topics. */
const UNLABELLED_COUNT = 500;
const SEEDS = [1, 2, 3, 4, 5];
const PAPER_SR = { 1: 84.8, 2: 87.2, 3: 86.7, 4: 87.2 };

async function baselineSpeed(bench: Bench): Promise<void> {
  const print = startTable('Word-burst baselines: the whole process', ['Method', 'Corpus', ...SPEED_COLUMNS]);
  for (const [method, corpus] of TIMED) {
    for (const [name, path] of bench.present(corpus)) {
      const count = detectorScores(path, [method])[0].curve.at(-1)?.k ?? UNLABELLED_COUNT;
      print([
        method,
        name,
        ...(await speedCells(bench, path, ['--method', method, '--count', String(count)], method)),
      ]);
    }
  }
}

function syntheticStreams(bench: Bench): void {
  for (const [name, path] of bench.present('reuters-1987')) {
    const print = startTable(`Synthetic streams learned from ${name}: F(24), mean of ${SEEDS.length} seeds`, [
      'State',
      ...METHODS,
      "The paper's SR",
    ]);
    for (const state of STATES) {
      const runs = SEEDS.map((seed) => {
        const stream = bench.scratch('stream.jsonl');
        writeFileSync(
          stream,
          hibana(['synth', '--from', path, '--state', String(state), '--seed', String(seed)]).stdout,
        );
        return detectorScores(stream, METHODS);
      });
      print([
        state,
        ...METHODS.map((_, method) => mean(runs, (run) => run[method].curve[0].f)),
        PAPER_SR[state],
      ]);
    }
  }
}

async function screens(bench: Bench): Promise<void> {
  const print = startTable('Comparing every method in Chromium', [
    'Job',
    'Seconds',
    'Longest block, ms',
    'MB',
  ]);
  await inChromium(async (page, measure) => {
    const time = async (job: string, steps: () => Promise<void>): Promise<void> => {
      const { seconds, longestBlockMs, megabytes } = await measure(steps);
      print([job, seconds, longestBlockMs, megabytes]);
    };
    const show = (tab: string) => () => openTab(page, tab).then(() => compared(page));
    const start = page.url();
    for (const [name, path] of bench.present('wiki-2017', 'nyt-2017')) {
      await page.goto(start);
      await openFile(page, path);
      await time(name, show('Compare'));
    }
    await page.goto(start);
    await time('Laboratory, one stream', show('Laboratory'));
    await time('Laboratory, four states of five streams', async () => {
      await page.getByRole('radio', { name: 'All four states' }).click();
      await page.getByText('mean over 5 streams').waitFor();
    });
  });
}

export default async function compare(bench: Bench): Promise<void> {
  await baselineSpeed(bench);
  syntheticStreams(bench);
  if (bench.options.browser) await screens(bench);
}
