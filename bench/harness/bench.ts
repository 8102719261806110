import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commandPath } from '../../src/testing/command-line';

export interface BenchOptions {
  peers?: string;
  repeats: number;
  browser: boolean;
}

/** The default export of each file in `suites/`. */
export type Suite = (bench: Bench) => void | Promise<void>;

export interface CommandRun {
  /** Wall time of the whole process. */
  seconds: number;
  megabytes: number;
  output: string;
}

const SUFFIX = '.jsonl.gz';
const REPORT_PEAK = fileURLToPath(new URL('report-peak.cjs', import.meta.url));
const TOO_LONG_TO_REPEAT = 5;

export function runCommand(words: string[]): CommandRun {
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', REPORT_PEAK, commandPath, ...words], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 2 ** 29,
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`hibana ${words.join(' ')} failed: ${String(output[2])}`);
  return { seconds, megabytes: Number(output[3]) / 1024, output: String(output[1]) };
}

export class Bench {
  readonly options: BenchOptions;
  /** Every corpus in the folder: its path by its name. */
  readonly corpora: Map<string, string>;
  private readonly scratchFolder = mkdtempSync(join(tmpdir(), 'hibana-bench-'));

  constructor(folder: string, options: BenchOptions) {
    this.options = options;
    const files = readdirSync(folder).filter((file) => file.endsWith(SUFFIX));
    this.corpora = new Map(files.map((file) => [file.slice(0, -SUFFIX.length), resolve(folder, file)]));
  }

  /** The named corpora that the folder holds. */
  present(...names: string[]): [name: string, path: string][] {
    return names.flatMap((name) => (this.corpora.has(name) ? [[name, this.corpora.get(name)!]] : []));
  }

  /** A path for a file that lasts as long as the run. */
  scratch(name: string): string {
    return join(this.scratchFolder, name);
  }

  /** The run that took the median time. A slow job runs once. */
  async median<Run extends { seconds: number }>(measure: () => Run | Promise<Run>): Promise<Run> {
    const runs = [await measure()];
    while (runs.length < this.options.repeats && runs[0].seconds < TOO_LONG_TO_REPEAT)
      runs.push(await measure());
    return runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1];
  }

  /** Times the built command line. */
  command(words: string[]): Promise<CommandRun> {
    return this.median(() => runCommand(words));
  }

  /** What `python` prints in the peers' folder. Unset without `--peers`. */
  peer(words: string[]): string | undefined {
    if (!this.options.peers) return undefined;
    return execFileSync('python', ['-B', ...words], {
      cwd: this.options.peers,
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
    });
  }

  /** The seconds that the peer's detector reports for itself. NaN without `--peers`. */
  peerDetector(method: string, path: string): number {
    return Number(/([\d.]+) s$/m.exec(this.peer(['hot_topics.py', method, path]) ?? '')?.[1]);
  }

  close(): void {
    rmSync(this.scratchFolder, { recursive: true });
  }
}
