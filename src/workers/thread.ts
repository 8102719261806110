import { wrap, type Endpoint, type Remote } from 'comlink';
import './refusal-transfer';

/** A worker, as the browser or Node starts it. */
export interface RawThread {
  endpoint: Endpoint;
  onDeath(listener: (cause: Error) => void): void;
  terminate(): void;
}

/** A worker's Comlink face, whose calls fail rather than hang when the worker is stopped or dies. */
export class Thread<Api> {
  alive: boolean = true;
  private readonly raw: RawThread;
  private readonly remote: Remote<Api>;
  private readonly waiting = new Set<(cause: unknown) => void>();
  private cause: unknown;

  constructor(raw: RawThread) {
    this.raw = raw;
    this.remote = wrap<Api>(raw.endpoint);
    raw.onDeath((cause) => this.stop(cause));
  }

  call<Result>(request: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (!this.alive) return Promise.reject(this.cause);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      request(this.remote)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  stop(cause: unknown = new DOMException('Stopped', 'AbortError')): void {
    if (!this.alive) return;
    this.alive = false;
    this.cause = cause;
    this.raw.terminate();
    for (const reject of this.waiting) reject(cause);
    this.waiting.clear();
  }
}
