/** The items with the highest scores among those offered, best first. Of equals, the earlier wins. */
export class Leaders {
  readonly items: Uint32Array;
  readonly scores: Float64Array;
  /** The score to beat. */
  bar: number = -Infinity;

  constructor(count: number) {
    this.items = new Uint32Array(count);
    this.scores = new Float64Array(count);
  }

  /** Empty places have the score `floor`. */
  reset(floor: number = -Infinity): void {
    this.scores.fill((this.bar = floor));
  }

  offer(item: number, score: number): void {
    if (score <= this.bar) return;
    const { items, scores } = this;
    let to = scores.length - 1;
    for (; to > 0 && scores[to - 1] < score; to--) {
      scores[to] = scores[to - 1];
      items[to] = items[to - 1];
    }
    scores[to] = score;
    items[to] = item;
    this.bar = scores[scores.length - 1];
  }

  /** Starts afresh, with every index of `scores` as an item. */
  pick(scores: Float32Array | Float64Array): void {
    this.reset();
    for (let item = 0; item < scores.length; item++)
      if (scores[item] > this.bar) this.offer(item, scores[item]);
  }
}
