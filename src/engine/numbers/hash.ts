/** Two 32-bit hashes of a run of whole numbers; `low` is FNV-1a. Stored topic ids are made of both, so neither may change. */
export class Hash {
  low: number = 0x811c9dc5 | 0;
  high: number = 0x9e3779b9 | 0;

  add(value: number): void {
    this.low = Math.imul(this.low ^ value, 0x01000193);
    this.high = Math.imul(this.high ^ (this.high >>> 15) ^ value, 0x85ebca6b);
  }
}
