/** Lets only so many pieces of work run at once. The others wait in order, and are skipped if cancelled meanwhile. */
export class WorkQueue {
  private free: number;
  private readonly waiting: (() => void)[] = [];

  constructor(atOnce: number = 1) {
    this.free = atOnce;
  }

  async take<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((begin) => this.waiting.push(begin));
    try {
      signal.throwIfAborted();
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.free++;
    }
  }
}
