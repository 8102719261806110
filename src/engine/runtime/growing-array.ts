type Values = Uint8Array | Uint32Array | Int32Array | Float32Array | Float64Array;

/** A typed array for lists whose length is not known in advance. */
export class GrowingArray<Kind extends Values> {
  values: Kind;
  length: number = 0;
  private readonly type: new (length: number) => Kind;

  constructor(type: new (length: number) => Kind, capacity: number = 1024) {
    this.type = type;
    this.values = new type(capacity);
  }

  /** Makes room for `extra` more values. `values` may be a new array afterwards. */
  reserve(extra: number): void {
    if (this.length + extra <= this.values.length) return;
    const larger = new this.type(Math.max(this.length + extra, 2 * this.values.length));
    larger.set(this.values);
    this.values = larger;
  }

  push(value: number): void {
    if (this.length === this.values.length) this.reserve(1);
    this.values[this.length++] = value;
  }

  view(): Kind {
    return this.values.subarray(0, this.length) as Kind;
  }
}
