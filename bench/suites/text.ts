import { availableParallelism } from 'node:os';
import type { Bench } from '../harness/bench';
import { startTable } from '../harness/table';

const CORPORA = ['nyt-2017', 'crisis-a', 'reuters-1987', 'wiki-all', 'jser-2013-2018'];
const TOPICS = 400;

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

export default async function text(bench: Bench): Promise<void> {
  const threads = availableParallelism();
  const print = startTable('Tokenising and finding copies, and describing and labelling topics', [
    'Corpus',
    'Tokenise s, 1 thread',
    `Tokenise s, ${threads} threads`,
    `Describe ${TOPICS} topics s`,
    'Whole process MB',
  ]);
  for (const [name, path] of bench.present(...CORPORA)) {
    const alone = await measure(bench, path, 1);
    const together = await measure(bench, path, threads);
    print([name, alone.text, together.text, together.describe, together.megabytes]);
  }
}
