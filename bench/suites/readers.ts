import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { upload } from '../../e2e/support/steps';
import { printGrowth, SIZES, type Costs } from '../growth';
import type { Bench } from '../harness/bench';
import { inChromium, type PageRun } from '../harness/chromium';
import { WRITERS, type Row } from '../input-formats';
import { startTable } from '../harness/table';

const LANGUAGES = {
  'wiki-all': 'English',
  'jser-2013-2018': 'Japanese',
  'crisis-a': 'Tweets, several languages',
};

const PEER_TIMING = `
import sys, time
from common import load
from hot_topics import prepare
started = time.perf_counter()
prepare(load(sys.argv[1]))
print(time.perf_counter() - started)`;

/** Spread evenly over a larger corpus. A smaller one is repeated, each time with a word of its own. */
function rowsOf(path: string, size: number): Row[] {
  const lines = gunzipSync(readFileSync(path)).toString().trimEnd().split('\n');
  return Array.from({ length: size }, (_, row) => {
    const at = Math.floor(row * Math.max(1, lines.length / size));
    const { date, title = '', text, tags = [] } = JSON.parse(lines[at % lines.length]);
    const round = Math.floor(at / lines.length);
    const whole = `${title} ${text}${round > 0 ? ` round${'x'.repeat(round)}` : ''}`.trim();
    return { id: `d${row}`, date, text: whole, tags: tags.join(';') };
  });
}

/** The stages' own times, from the command with the least work after them. */
async function stagesOf(bench: Bench, path: string): Promise<{ read: number; text: number }> {
  const { output } = await bench.command(['topics', path, '--method', 'kleinberg', '--count', '1', '--json']);
  return JSON.parse(output).seconds;
}

function timeUpload(path: string): Promise<PageRun> {
  return inChromium((page, measure) =>
    measure(async () => {
      await upload(page, path);
      await page.locator('.import-documents').waitFor();
    }),
  );
}

async function formats(bench: Bench, name: string, corpus: string): Promise<void> {
  const hosts: Costs = { Node: SIZES.map(() => []), Chromium: SIZES.map(() => []) };
  for (const [at, size] of SIZES.entries()) {
    const rows = rowsOf(corpus, size);
    for (const [format, write] of Object.entries(WRITERS)) {
      const path = bench.scratch('input');
      writeFileSync(path, await write(rows));
      const { output, ...node } = await bench.command(['read', path]);
      const read = output.split('\n').length - 1;
      if (read !== size) throw new Error(`${format}: ${read} of ${size} documents were read`);
      hosts.Node[at].push(node);
      const page = bench.options.browser && (await timeUpload(path));
      if (page) hosts.Chromium[at].push({ ...page, seconds: page.shownSeconds });
    }
  }
  printGrowth(`documents of ${name} in each format`, Object.keys(WRITERS), hosts);
}

async function languages(bench: Bench): Promise<void> {
  const print = startTable('Reading and tokenising each language', [
    'Language',
    'Documents',
    'Read s',
    'Tokenise s',
  ]);
  for (const [name, language] of Object.entries(LANGUAGES)) {
    for (const [, corpus] of bench.present(name)) {
      for (const size of SIZES) {
        const path = bench.scratch('input');
        writeFileSync(path, await WRITERS['JSON Lines'](rowsOf(corpus, size)));
        const { read, text } = await stagesOf(bench, path);
        print([language, size, read, text]);
      }
    }
  }
}

async function againstPeer(bench: Bench): Promise<void> {
  const print = startTable("Reading and tokenising beside Python's json and scikit-learn's CountVectorizer", [
    'Corpus', 'Read s', 'Tokenise s', 'Peer s', 'Ratio',
  ]); // prettier-ignore
  for (const [name, path] of bench.present('nyt-2017', 'reuters-1987', 'wiki-all')) {
    const { read, text } = await stagesOf(bench, path);
    const peer = await bench.median(() => ({ seconds: Number(bench.peer(['-c', PEER_TIMING, path])) }));
    print([name, read, text, peer.seconds, peer.seconds / (read + text)]);
  }
}

export default async function readers(bench: Bench): Promise<void> {
  await againstPeer(bench);
  await languages(bench);
  for (const [name, corpus] of bench.present('wiki-all')) await formats(bench, name, corpus);
}
