import { ignore, type Task } from '../engine/runtime/task';
import { notifyOf, type Listener } from './notices';
import type { ComingTasks, Host, TaskApi } from './pool';
import { Thread } from './thread';

export interface JobOptions<Event> extends Partial<Listener<Event>> {
  signal?: AbortSignal;
  /** All that the machine has, unless several jobs share it. */
  threads?: number;
  /** In a worker that ends with it, which leaves the others, and their cached stages, free for other jobs. */
  apart?: boolean;
}

interface JobWorker {
  worker: Thread<TaskApi>;
  /** Those that it has loaded, and whose cached stages it may hold. */
  tasks: Set<string>;
}

const MOST_IDLE = 3;

/** Runs tasks away from the session's thread, each in a worker that a cancel terminates. */
export class Jobs {
  readonly threads: number;
  private readonly host: Host;
  private idle: JobWorker[] = [];

  constructor(host: Host, threads: number) {
    this.host = host;
    this.threads = threads;
  }

  /** Boots a worker for these tasks before they are asked for. If that fails, the job itself will say so. */
  warm(coming: ComingTasks): void {
    if (this.idle.some(({ tasks }) => tasks.has(coming.own[0]))) return;
    const fresh = this.start(coming.own);
    this.rest(fresh);
    const { worker } = fresh;
    worker.call((remote) => remote.warm(coming, coming.spread.length > 0 ? this.threads : 1)).catch(ignore);
  }

  async run<Input, Output, Event>(
    task: Task<Input, Output, Event>,
    input: NoInfer<Input>,
    options: JobOptions<NoInfer<Event>> = {},
  ): Promise<Output> {
    const { signal, threads = this.threads, apart } = options;
    signal?.throwIfAborted();
    const { worker, tasks } = apart ? this.start([]) : this.take(task.name);
    const stop = (): void => worker.stop();
    signal?.addEventListener('abort', stop);
    try {
      const notify = notifyOf(options, signal);
      return (await worker.call((remote) => remote.run(task.name, input, threads, notify))) as Output;
    } finally {
      signal?.removeEventListener('abort', stop);
      if (apart) stop();
      if (worker.alive) this.rest({ worker, tasks: tasks.add(task.name) });
    }
  }

  private start(tasks: string[]): JobWorker {
    return { worker: new Thread(this.host.startThread()), tasks: new Set(tasks) };
  }

  private rest(worker: JobWorker): void {
    this.idle.push(worker);
    if (this.idle.length > MOST_IDLE) this.idle.shift()?.worker.stop();
  }

  /** Prefers the latest worker that knows this task, since it holds the task's cached stages. */
  private take(taskName: string): JobWorker {
    this.idle = this.idle.filter(({ worker }) => worker.alive);
    const familiar = this.idle.findLastIndex(({ tasks }) => tasks.has(taskName));
    return this.idle.splice(familiar, 1)[0] ?? this.start([]);
  }
}
