import { ignore, type Context, type Progress, type Task } from '../engine/runtime/task';
import { notifying, type Notify } from './notices';
import { loadTask } from './task-registry';
import { Thread, type RawThread } from './thread';

/** What differs between the browser and Node. */
export interface Host {
  startThread(): RawThread;
  readAsset(name: string): Promise<Uint8Array<ArrayBuffer>>;
}

export interface TaskApi {
  load(name: string): Promise<void>;
  run(name: string, input: unknown, threads: number, notify?: Notify): Promise<unknown>;
}

/** The calling thread and the workers that it shares its work with. */
export class Pool {
  private readonly host: Host;
  private readonly workers: Thread<TaskApi>[] = [];

  constructor(host: Host) {
    this.host = host;
  }

  /** Starts workers ahead of need, so that they boot while the caller does something else. */
  warm(threads: number): void {
    for (let at = 0; at < threads - 1; at++) {
      if (!this.workers[at]?.alive) this.workers[at] = new Thread(this.host.startThread());
    }
  }

  context(threads: number, report: (progress: Progress) => void): Context {
    const readAsset: Context['readAsset'] = (name) => this.host.readAsset(name);
    const spread = async <Input, Output>(task: Task<Input, Output>, inputs: Input[]): Promise<Output[]> => {
      const lanes = Math.min(threads, inputs.length);
      this.warm(lanes);
      // A browser's worker can't finish booting while its parent computes.
      const helpers = this.workers.slice(0, Math.max(lanes - 1, 0));
      await Promise.all(helpers.map((worker) => worker.call((remote) => remote.load(task.name))));
      const alone = this.context(1, report);
      const results = inputs.map((input, at) =>
        at % lanes === 0
          ? // Deferred, so that the other lanes have their inputs before this one blocks the thread.
            Promise.resolve().then(() => task.run(input, alone, ignore))
          : (helpers[(at % lanes) - 1].call((remote) => remote.run(task.name, input, 1)) as Promise<Output>),
      );
      return Promise.all(results);
    };
    return { threads, spread, report, readAsset };
  }

  close(): void {
    for (const worker of this.workers) worker.stop();
  }
}

/** What every task worker exposes. */
export function taskApi(host: Host): TaskApi {
  const pool = new Pool(host);
  return {
    async load(name) {
      await loadTask(name);
    },
    async run(name, input, threads, notify) {
      const task = await loadTask(name);
      return notifying(notify, ({ report, emit }) => task.run(input, pool.context(threads, report), emit));
    },
  };
}
