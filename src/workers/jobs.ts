import type { Task } from '../engine/runtime/task';
import { notifyOf, type Listener } from './notices';
import type { Host, TaskApi } from './pool';
import { Thread } from './thread';

export interface JobOptions<Event> extends Partial<Listener<Event>> {
  signal?: AbortSignal;
  /** All that the machine has, unless several jobs share it. */
  threads?: number;
}

interface Idle {
  worker: Thread<TaskApi>;
  lastTask?: string;
}

const MOST_IDLE = 3;

/** Runs tasks away from the session's thread, each in a worker that a cancel terminates. */
export class Jobs {
  readonly threads: number;
  private readonly host: Host;
  private idle: Idle[] = [];

  constructor(host: Host, threads: number) {
    this.host = host;
    this.threads = threads;
  }

  /** Boots a worker before the first job needs it. */
  warm(): void {
    if (this.idle.length === 0) this.idle.push({ worker: new Thread(this.host.startThread()) });
  }

  async run<Input, Output, Event>(
    task: Task<Input, Output, Event>,
    input: NoInfer<Input>,
    options: JobOptions<NoInfer<Event>> = {},
  ): Promise<Output> {
    const { signal, threads = this.threads } = options;
    signal?.throwIfAborted();
    const worker = this.take(task.name);
    const stop = (): void => worker.stop();
    signal?.addEventListener('abort', stop);
    try {
      const notify = notifyOf(options, signal);
      return (await worker.call((remote) => remote.run(task.name, input, threads, notify))) as Output;
    } finally {
      signal?.removeEventListener('abort', stop);
      if (worker.alive) this.idle.push({ worker, lastTask: task.name });
      if (this.idle.length > MOST_IDLE) this.idle.shift()?.worker.stop();
    }
  }

  /** Prefers the worker that ran this task last, since it holds the task's cached stages. */
  private take(taskName: string): Thread<TaskApi> {
    this.idle = this.idle.filter(({ worker }) => worker.alive);
    const familiar = this.idle.findLastIndex(({ lastTask }) => lastTask === taskName);
    return this.idle.splice(familiar, 1)[0]?.worker ?? new Thread(this.host.startThread());
  }
}
