import { ignore, type Context, type Progress, type Stage, type Task } from '../engine/runtime/task';
import { notifying, type Notify } from './notices';
import { loadTask } from './task-registry';
import { Thread, type RawThread } from './thread';

/** What differs between the browser and Node. */
export interface Host {
  startThread(): RawThread;
  readAsset(name: string): Promise<Uint8Array<ArrayBuffer>>;
}

/** By name: the tasks that a worker is about to run, and those that they spread. */
export interface ComingTasks {
  own: string[];
  spread: string[];
}

export interface TaskApi {
  load(name: string): Promise<void>;
  /** Loads `own` tasks, and starts the pool with the `spread` ones. */
  warm(tasks: ComingTasks, threads: number): Promise<void>;
  run(name: string, input: unknown, threads: number, notify?: Notify): Promise<unknown>;
}

const REPORT_EVERY_MS = 250;

/** The calling thread and the workers that it shares its work with. */
export class Pool {
  private readonly host: Host;
  private readonly workers: Thread<TaskApi>[] = [];

  constructor(host: Host) {
    this.host = host;
  }

  /** Settles once the workers have booted and loaded these tasks, which they can do while the caller is busy. */
  async warm(threads: number, tasks: string[]): Promise<void> {
    for (let at = 0; at < threads - 1; at++) {
      if (!this.workers[at]?.alive) this.workers[at] = new Thread(this.host.startThread());
    }
    const helpers = this.workers.slice(0, Math.max(threads - 1, 0));
    await Promise.all(
      helpers.flatMap((worker) => tasks.map((name) => worker.call((remote) => remote.load(name)))),
    );
  }

  context(threads: number, report: (progress: Progress) => void): Context {
    const readAsset: Context['readAsset'] = (name) => this.host.readAsset(name);
    const spread = async <Input, Output>(task: Task<Input, Output>, inputs: Input[]): Promise<Output[]> => {
      const lanes = Math.min(threads, inputs.length);
      // A browser's worker can't finish booting while its parent computes.
      await this.warm(lanes, [task.name]);
      const alone = this.context(1, report);
      const results = inputs.map((input, at) =>
        at % lanes === 0
          ? // Deferred, so that the other lanes have their inputs before this one blocks the thread.
            Promise.resolve().then(() => task.run(input, alone, ignore))
          : (this.workers[(at % lanes) - 1].call((remote) =>
              remote.run(task.name, input, 1),
            ) as Promise<Output>),
      );
      return Promise.all(results);
    };
    return { threads, spread, report, readAsset };
  }

  close(): void {
    for (const worker of this.workers) worker.stop();
  }
}

/** Drops reports that only move the bar too soon after the last: each costs the page a render. */
function thinned(report: (progress: Progress) => void): (progress: Progress) => void {
  let last: { stage?: Stage; time: number } = { time: 0 };
  return (progress) => {
    const { stage, seconds } = progress;
    const time = performance.now();
    if (seconds === undefined && stage === last.stage && time < last.time + REPORT_EVERY_MS) return;
    last = { stage: seconds === undefined ? stage : undefined, time };
    report(progress);
  };
}

/** What every task worker exposes. */
export function taskApi(host: Host): TaskApi {
  const pool = new Pool(host);
  return {
    async load(name) {
      await loadTask(name);
    },
    async warm({ own, spread }, threads) {
      await Promise.all([...own.map(loadTask), pool.warm(threads, spread)]);
    },
    async run(name, input, threads, notify) {
      const task = await loadTask(name);
      return notifying(notify, ({ report, emit }) =>
        task.run(input, pool.context(threads, thinned(report)), emit),
      );
    },
  };
}
