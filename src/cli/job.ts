import { ignore, type Context, type Progress, type Stage } from '../engine/runtime/task';
import { Pool } from '../workers/pool';
import { nodeHost } from './node-host';
import type { RunOptions } from './options';

export type Seconds = Partial<Record<Stage, number>>;

const CLEAR_LINE = '\r\u001b[K';

function showProgress({ stage, fraction, seconds }: Progress): void {
  if (!process.stderr.isTTY) return;
  const share = fraction === undefined ? '' : ` ${Math.round(100 * fraction)}%`;
  process.stderr.write(seconds === undefined ? `${CLEAR_LINE}${stage}${share}` : CLEAR_LINE);
}

/** Runs a command's work with a pool of threads. `seconds` fills as the stages end. */
export async function runJob(
  { threads }: RunOptions,
  work: (context: Context, seconds: Seconds) => Promise<void>,
): Promise<void> {
  const pool = new Pool(nodeHost);
  const seconds: Seconds = {};
  const report = (progress: Progress): void => {
    if (progress.seconds !== undefined)
      seconds[progress.stage] = (seconds[progress.stage] ?? 0) + progress.seconds;
    showProgress(progress);
  };
  // Nearly every command starts by reading words. One that doesn't may close the pool before this ends.
  pool.warm(threads, ['read-words']).catch(ignore);
  try {
    await work(pool.context(threads, report), seconds);
  } finally {
    pool.close();
  }
}
