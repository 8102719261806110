import { spawn, spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { createInterface } from 'node:readline';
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

/** Serves the built dashboard on a free port. */
export async function serve(
  command: string = commandPath,
): Promise<{ address: string; stop(this: void): void }> {
  const server = spawn(process.execPath, [command, 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    return { address: /http:\S+/.exec(line)![0], stop: () => void server.kill() };
  }
  throw new Error('The server did not start');
}
