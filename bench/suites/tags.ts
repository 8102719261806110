import { writeFileSync } from 'node:fs';
import { mean } from 'd3';
import { openFile, openTab } from '../../e2e/support/steps';
import { openTagView, suggestedTags, tagged } from '../../e2e/support/tagged';
import type { TaggerScore } from '../../src/engine/evaluation/tags/scores';
import { hibana } from '../../src/testing/command-line';
import type { Bench } from '../harness/bench';
import { inChromium } from '../harness/chromium';
import { startTable } from '../harness/table';

const TAG_SETS = ['nyt-2017', 'jser-2013-2018', 'reuters-1987'];
/** Our protocols, by the peer's names for them. */
const SPLITS = { tenth: 'tenth', last: 'past' };
const SEEDS = [1, 2, 3, 4, 5];

function judged(path: string, protocol: string, method: string, seed: number = 1): TaggerScore {
  const words = ['tag', path, '--judge', protocol, '--method', method, '--seed', String(seed), '--json'];
  return JSON.parse(hibana(words).stdout).methods[0];
}

/** Nine tenths to learn from, and every tenth document without its tags. */
function splitFiles(bench: Bench, path: string): [train: string, test: string] {
  const lines = hibana(['read', path]).stdout.trimEnd().split('\n');
  const [train, test] = [bench.scratch('train.jsonl'), bench.scratch('test.jsonl')];
  const untagged = (line: string): string => JSON.stringify({ ...JSON.parse(line), tags: [] });
  writeFileSync(train, lines.filter((_, at) => at % 10 !== 9).join('\n'));
  writeFileSync(
    test,
    lines
      .filter((_, at) => at % 10 === 9)
      .map(untagged)
      .join('\n'),
  );
  return [train, test];
}

async function defaultTagger(bench: Bench): Promise<void> {
  const peers = new Map(
    bench.present(...TAG_SETS).map(([name, path]) => [name, bench.peer(['tags.py', path]) ?? '']),
  );
  const peer = (name: string, split: string): number[] =>
    new RegExp(` ${split} (\\S+) (\\S+) s`).exec(peers.get(name)!)?.slice(1).map(Number) ?? [NaN, NaN];

  const speed = startTable('Tags: training and suggesting, the whole process', [
    'Corpus',
    'Seconds',
    'MB',
    'Peer seconds',
    'Ratio',
  ]);
  for (const [name, path] of bench.present(...TAG_SETS)) {
    const [train, test] = splitFiles(bench, path);
    const { seconds, megabytes } = await bench.command(['tag', test, '--train', train]);
    const [, peerSeconds] = peer(name, 'tenth');
    speed([name, seconds, megabytes, peerSeconds, peerSeconds / seconds]);
  }

  const quality = startTable('Tags: mean F over 1 to 5 suggestions', [
    'Split',
    'Corpus',
    'Hibana',
    'Linear SVM',
    'Calibration error',
  ]);
  for (const [split, protocol] of Object.entries(SPLITS)) {
    const rows = bench.present(...TAG_SETS).map(([name, path]) => {
      const score = judged(path, protocol, 'blend');
      quality([split, name, score.mean, peer(name, split)[0], score.calibrationError]);
      return [score.mean, peer(name, split)[0]];
    });
    quality([split, 'Mean', mean(rows, ([own]) => own), mean(rows, ([, svm]) => svm), undefined]);
  }
}

function topicModels(bench: Bench): void {
  const print = startTable(
    `Tags: the topic models at K = 100, every tenth document, mean of ${SEEDS.length} seeds`,
    ['Corpus', 'tag-lda', 'tag-tot'],
  );
  const rows = bench.present(...TAG_SETS).map(([name, path]) => {
    const row = ['tag-lda', 'tag-tot'].map((method) =>
      mean(SEEDS, (seed) => judged(path, 'tenth', method, seed).mean),
    );
    print([name, ...row]);
    return row;
  });
  print(['Mean', mean(rows, ([lda]) => lda), mean(rows, ([, tot]) => tot)]);
}

async function screen(bench: Bench): Promise<void> {
  const print = startTable('Tags in Chromium', ['Corpus', 'Job', 'Seconds', 'Longest block, ms', 'MB']);
  for (const [name, path] of bench.present(...TAG_SETS)) {
    await inChromium(async (page, measure) => {
      const time = async (job: string, steps: () => Promise<void>): Promise<void> => {
        const { seconds, longestBlockMs, megabytes } = await measure(steps);
        print([name, job, seconds, longestBlockMs, megabytes]);
      };
      await openFile(page, path);
      await time('Learn and suggest', () => openTab(page, 'Tags').then(() => tagged(page)));
      await openTagView(page, 'Try a text');
      await time('One pasted text', async () => {
        await page
          .getByRole('textbox', { name: 'Text', exact: true })
          .fill('Oil prices rise as talks with Japan resume');
        await suggestedTags(page).first().waitFor();
      });
    });
  }
}

export default async function tags(bench: Bench): Promise<void> {
  await defaultTagger(bench);
  topicModels(bench);
  if (bench.options.browser) await screen(bench);
}
