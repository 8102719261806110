import { ignore } from '../engine/runtime/task';
import { browserThread } from './browser-thread';
import { notifyOf } from './notices';
import type { Client, Service, Watch } from './service';
import type { SessionApi } from './session.worker';
import { Thread } from './thread';

/** The page's handle on one session worker. Closing it frees the corpus and ends every job. */
export class Session {
  private static started = 0;
  readonly id: number = ++Session.started;
  private readonly thread = new Thread<SessionApi>(
    browserThread(new Worker(new URL('./session.worker.ts', import.meta.url), { type: 'module' })),
  );
  private requests = 0;

  /** `name` is the service's file in `services/`. Import its type alone, so that its code stays off the page. */
  service<Own extends Service<unknown>>(name: string): Client<Own> {
    return new Proxy({} as Client<Own>, {
      get: (_, method: string) => (input: unknown, watch?: Watch<unknown>) =>
        this.call(name, method, input, watch),
    });
  }

  get isAlive(): boolean {
    return this.thread.alive;
  }

  close(): void {
    this.thread.stop();
  }

  private async call(
    service: string,
    method: string,
    input: unknown,
    watch: Watch<unknown> = {},
  ): Promise<unknown> {
    const { signal } = watch;
    signal?.throwIfAborted();
    const id = this.requests++;
    const cancel = (): void => void this.thread.call((remote) => remote.cancel(id)).catch(ignore);
    signal?.addEventListener('abort', cancel);
    try {
      const notify = watch.emit || watch.report ? notifyOf(watch, signal) : undefined;
      return await this.thread.call((remote) => remote.call({ id, service, method, input }, notify));
    } finally {
      signal?.removeEventListener('abort', cancel);
      signal?.throwIfAborted();
    }
  }
}

/** For work outside any project: gives a session that starts when it is first needed, and again if it has died. */
export function standingSession(): () => Session {
  let session: Session | undefined;
  return () => (session?.isAlive ? session : (session = new Session()));
}
