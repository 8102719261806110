import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const commandPath: string = fileURLToPath(new URL('../../dist/cli/hibana.js', import.meta.url));

/** Runs the built command line to its end. */
export function hibana(words: string[], env: Record<string, string> = {}): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [commandPath, ...words], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: 1 << 30,
  });
}
