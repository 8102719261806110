import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { gunzipSync } from 'node:zlib';
import { seededRandom } from '../../src/engine/numbers/random';
import type { Bench } from '../harness/bench';
import { startTable } from '../harness/table';

const CORPORA = ['nyt-2017', 'crisis-a', 'reuters-1987', 'wiki-all', 'jser-2013-2018'];
const TOPICS = 400;
const MILLION = 1_000_000;
const WORDS_A_HALF = 8;

/** Runs the quickest detector, since only the stages on either side of it count. */
async function measure(
  bench: Bench,
  path: string,
  threads: number,
): Promise<{ text: number; describe: number; megabytes: number }> {
  const flags = ['--method', 'kleinberg', '--count', String(TOPICS), '--threads', String(threads), '--json'];
  const { output, megabytes } = await bench.command(['topics', path, ...flags]);
  return { ...JSON.parse(output).seconds, megabytes };
}

/** Short texts that are nearly all distinct: each joins the start of one document to the end of another. */
function writeMillion(source: string, path: string): void {
  const lines = gunzipSync(readFileSync(source)).toString().trimEnd().split('\n');
  const rows = lines.map((line): { date: string; text: string } => JSON.parse(line));
  const words = rows.map(({ text }) => text.split(/\s+/));
  const random = seededRandom(1);
  const written = Array.from({ length: MILLION }, (_, row) => {
    const end = words[Math.floor(random() * rows.length)].slice(-WORDS_A_HALF);
    const text = [...words[row % rows.length].slice(0, WORDS_A_HALF), ...end].join(' ');
    return JSON.stringify({ date: rows[row % rows.length].date, text });
  });
  writeFileSync(path, written.join('\n'));
}

export default async function text(bench: Bench): Promise<void> {
  const threads = availableParallelism();
  const print = startTable('Tokenising and finding copies, and describing and labelling topics', [
    'Corpus',
    'Tokenise s, 1 thread',
    `Tokenise s, ${threads} threads`,
    `Describe ${TOPICS} topics s`,
    'Whole process MB',
  ]);
  const inputs = bench.present(...CORPORA);
  for (const [, source] of bench.present('wiki-all')) {
    const path = bench.scratch('million.jsonl');
    writeMillion(source, path);
    inputs.push(['A million short texts', path]);
  }
  for (const [name, path] of inputs) {
    const alone = await measure(bench, path, 1);
    const together = await measure(bench, path, threads);
    print([name, alone.text, together.text, together.describe, together.megabytes]);
  }
}
