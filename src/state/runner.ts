import type { Progress } from '../engine/runtime/task';

export type Run =
  | { status: 'idle' | 'done' | 'cancelled' }
  | { status: 'running'; progress?: Progress }
  | { status: 'failed'; error: unknown };

export const IDLE: Run = { status: 'idle' };

/** Pass it to a service's method. After a cancel the method rejects, so nothing stale gets past an `await`. */
export interface RunWatch {
  signal: AbortSignal;
  report(this: void, progress: Progress): void;
}

/** One piece of long work at a time: starting another cancels the last. */
export class Runner {
  private controller?: AbortController;
  private readonly show: (run: Run) => void;

  constructor(show: (run: Run) => void) {
    this.show = show;
  }

  async start(work: (watch: RunWatch) => Promise<void>): Promise<void> {
    this.controller?.abort();
    const controller = (this.controller = new AbortController());
    const { signal } = controller;
    const show = (run: Run): void => {
      if (!signal.aborted) this.show(run);
    };
    const report = (progress: Progress): void => {
      // These show in the browser's profiler, and the benchmark reads them.
      if (progress.seconds !== undefined) {
        performance.measure(progress.stage, {
          end: performance.now(),
          duration: Math.min(1000 * progress.seconds, performance.now()),
        });
        // Observers have it by now; the page's own list would only grow.
        performance.clearMeasures(progress.stage);
      }
      show({ status: 'running', progress });
    };
    show({ status: 'running' });
    try {
      await work({ signal, report });
      show({ status: 'done' });
    } catch (error) {
      show({ status: 'failed', error });
    } finally {
      if (this.controller === controller) this.controller = undefined;
    }
  }

  cancel(): void {
    if (this.controller) this.stop({ status: 'cancelled' });
  }

  reset(): void {
    this.stop(IDLE);
  }

  private stop(run: Run): void {
    this.controller?.abort();
    this.controller = undefined;
    this.show(run);
  }
}
