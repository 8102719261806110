import { extent, median, transpose } from 'd3';
import { openFile, openTab } from '../../e2e/support/steps';
import { setThemeNumber, themesLearnt } from '../../e2e/support/themes';
import { runCommand, type Bench } from '../harness/bench';
import { inChromium } from '../harness/chromium';
import { stageList, startTable } from '../harness/table';

interface Sampled {
  /** Million tokens a second. */
  rate: number;
  likelihood: number;
}

type Flags = Record<string, string | number>;

const COUNTS = { 'reuters-1987': [10, 50, 100, 500], 'wiki-all': [10, 100] };
const SWEEPS = 100;
const PRIORS = { alpha: 0.1, beta: 0.01 };
const CHROMIUM_COUNT = 50;

function sample(path: string, flags: Flags): Sampled {
  const words = Object.entries({ method: 'lda', threads: 1, sweeps: SWEEPS, ...PRIORS, ...flags });
  const { output } = runCommand([
    'themes',
    path,
    '--json',
    ...words.flatMap(([name, value]) => [`--${name}`, String(value)]),
  ]);
  const { tokens, seconds, logLikelihoodPerToken } = JSON.parse(output);
  return { rate: (tokens * SWEEPS) / seconds.sample / 1e6, likelihood: logLikelihoodPerToken };
}

/** Each way's runs. The ways take turns, so that a slow minute of the machine's falls on all alike. */
function sampleInTurn(bench: Bench, path: string, ways: Flags[]): Sampled[][] {
  // Ratios of two runs are less steady than times, so they get more tries.
  const length = 2 * bench.options.repeats + 1;
  return transpose(Array.from({ length }, () => ways.map((flags) => sample(path, flags))));
}

function middleOf(runs: Sampled[]): Sampled {
  return runs.toSorted((a, b) => a.rate - b.rate)[runs.length >> 1];
}

/** The peer also writes its tokens to `tokens`. */
function sampleInMallet(bench: Bench, path: string, tokens: string, count: number): Sampled | undefined {
  const printed = bench.peer(['gibbs.py', path, tokens, String(count), '1']);
  const found = /([\d.]+) M tokens\/s, LL\/token (\S+)/.exec(printed ?? '');
  return found ? { rate: Number(found[1]), likelihood: Number(found[2]) } : undefined;
}

function againstMallet(bench: Bench): void {
  const row = startTable('Gibbs sampling: million tokens a second, and log likelihood per token', [
    'Corpus',
    'K',
    'MALLET',
    'Hibana',
    'Ratio',
    'Two threads over one',
    'Its range',
    'Cost of time, %',
    'Likelihood: MALLET',
    'One thread',
    'Two',
  ]);
  for (const [name, corpus] of bench.present(...Object.keys(COUNTS))) {
    for (const count of COUNTS[name as keyof typeof COUNTS]) {
      const tokens = bench.scratch('tokens.jsonl');
      const mallet = sampleInMallet(bench, corpus, tokens, count);
      const [path, tokenizer] = mallet ? [tokens, 'whitespace'] : [corpus, 'auto'];
      const flags = { count, tokenizer, 'tags-column': 'none' };
      const runs = sampleInTurn(bench, path, [
        flags,
        { ...flags, threads: 2 },
        { ...flags, method: 'tag-tot' },
      ]);
      const [one, two, timed] = runs.map(middleOf);
      const gains = runs[1].map(({ rate }, turn) => rate / runs[0][turn].rate);
      row([
        name,
        count,
        mallet?.rate,
        one.rate,
        mallet && one.rate / mallet.rate,
        median(gains),
        extent(gains)
          .map((gain) => gain!.toFixed(2))
          .join(' to '),
        Math.round(100 * (one.rate / timed.rate - 1)),
        mallet?.likelihood,
        one.likelihood,
        two.likelihood,
      ]);
    }
  }
}

async function atDefaults(bench: Bench): Promise<void> {
  const row = startTable('Themes at the defaults, on the command line', [
    'Corpus',
    'Seconds',
    'MB',
    'Stages',
  ]);
  for (const [name, path] of bench.present('wiki-2017', 'jser-2013-2018', ...Object.keys(COUNTS))) {
    const { seconds, megabytes, output } = await bench.command(['themes', path, '--json']);
    row([name, seconds, megabytes, stageList(JSON.parse(output).seconds)]);
  }
}

async function inTheBrowser(bench: Bench): Promise<void> {
  const row = startTable(`The Themes screen, K = ${CHROMIUM_COUNT}, one thread`, [
    'Corpus',
    'Sampling in Node, s',
    'In Chromium',
    'Whole wait',
    'Longest block, ms',
  ]);
  for (const [name, path] of bench.present('reuters-1987')) {
    const { output } = await bench.command([
      'themes',
      path,
      '--json',
      '--threads',
      '1',
      '--count',
      String(CHROMIUM_COUNT),
    ]);
    const run = await inChromium(async (page, measure) => {
      await openFile(page, path);
      await openTab(page, 'Themes');
      await page.getByRole('button', { name: 'Settings' }).click();
      await setThemeNumber(page, 'Threads', 1);
      await themesLearnt(page);
      return measure(async () => {
        await setThemeNumber(page, 'Number of themes', CHROMIUM_COUNT);
        await page.getByText(`${CHROMIUM_COUNT} themes in`).waitFor();
        await themesLearnt(page);
      });
    });
    row([name, JSON.parse(output).seconds.sample, run.stages.sample, run.seconds, run.longestBlockMs]);
  }
}

export default async function themes(bench: Bench): Promise<void> {
  againstMallet(bench);
  await atDefaults(bench);
  if (bench.options.browser) await inTheBrowser(bench);
}
