import type { Progress } from '../engine/runtime/task';
import type { Watch } from './service';

type Waiter = Omit<Watch, 'emit'>;

/** Work that several requests wait for. It is cancelled only when the last of them is. */
export class SharedJob<Result> {
  /** Set once it has ended well. */
  result?: Result;
  private readonly work: (watch: Required<Waiter>) => Promise<Result>;
  private running?: { promise: Promise<Result>; controller: AbortController; waiters: Set<Waiter> };

  constructor(work: (watch: Required<Waiter>) => Promise<Result>) {
    this.work = work;
  }

  async wait({ signal, report }: Waiter = {}): Promise<Result> {
    if (this.result !== undefined) return this.result;
    signal?.throwIfAborted();
    const running = (this.running ??= this.start());
    const waiter = { report };
    running.waiters.add(waiter);
    signal?.addEventListener('abort', () => {
      running.waiters.delete(waiter);
      if (running.waiters.size > 0 || this.running !== running) return;
      this.running = undefined;
      running.controller.abort();
    });
    const result = await running.promise;
    signal?.throwIfAborted();
    return result;
  }

  private start(): NonNullable<SharedJob<Result>['running']> {
    const controller = new AbortController();
    const waiters = new Set<Waiter>();
    const report = (progress: Progress): void => waiters.forEach((waiter) => waiter.report?.(progress));
    const promise = this.work({ signal: controller.signal, report })
      .then((result) => (this.result = result))
      .finally(() => {
        if (this.running?.controller === controller) this.running = undefined;
      });
    return { promise, controller, waiters };
  }
}
