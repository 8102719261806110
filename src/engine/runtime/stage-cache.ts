/** Keeps a stage's latest result, so that a changed setting reruns only what follows it. */
export class StageCache<Result> {
  private latest?: { key: string; result: Result };

  async get(inputs: unknown[], compute: () => Result | Promise<Result>): Promise<Result> {
    const key = JSON.stringify(inputs);
    if (this.latest?.key === key) return this.latest.result;
    this.latest = undefined;
    const result = await compute();
    this.latest = { key, result };
    return result;
  }
}
