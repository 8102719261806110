import { GrowingArray } from '../runtime/growing-array';
import { Hash } from '../numbers/hash';
import type { RunCutter } from './cut-words';

/** Runs of text that have been cut. For each: its hash's two halves, a count, and so many words as `start << 16 | end`. */
export type Cuts = Uint32Array;

/** Raise it whenever any run would be cut differently, so that projects drop the cuts that they have stored. */
export const CUTS_EDITION = 1;

const HIGH = 1;
const COUNT = 2;
const WORDS = 3;
const FREE = -1;

function endOf(cuts: Cuts, entry: number): number {
  return entry + WORDS + cuts[entry + COUNT];
}

export function areWhole(cuts: Cuts): boolean {
  let entry = 0;
  while (entry < cuts.length) entry = endOf(cuts, entry);
  return entry === cuts.length;
}

/** Cutting Japanese takes far longer than all the rest of reading, so no run is cut twice. */
export class CutMemory {
  private readonly cuts: GrowingArray<Cuts>;
  private readonly inherited: number;
  /** A hash table of places in `cuts`, at most half full. */
  private slots = new Int32Array();
  private runs = 0;

  constructor(earlier: Cuts = new Uint32Array()) {
    this.cuts = new GrowingArray(Uint32Array, earlier.length + 1024);
    this.cuts.values.set(earlier);
    this.inherited = this.cuts.length = earlier.length;
    for (let entry = 0; entry < earlier.length; entry = endOf(earlier, entry)) this.runs++;
    this.makeSlots();
  }

  /** Those that the earlier cuts lacked. */
  get added(): Cuts {
    return this.cuts.view().subarray(this.inherited);
  }

  /** `cutRun` must spell each word as the run does. */
  sparing(cutRun: RunCutter): RunCutter {
    return (run, found) => {
      const entry = this.entryOf(run, cutRun);
      const { values } = this.cuts;
      for (let at = entry + WORDS; at < endOf(values, entry); at++) {
        const [start, end] = [values[at] >>> 16, values[at] & 0xffff];
        found(run.slice(start, end), start, end);
      }
    };
  }

  private entryOf(run: string, cutRun: RunCutter): number {
    const { cuts } = this;
    const hash = new Hash();
    for (let at = 0; at < run.length; at++) hash.add(run.charCodeAt(at));
    const slot = this.slotOf(hash.low >>> 0, hash.high >>> 0);
    if (this.slots[slot] !== FREE) return this.slots[slot];
    const places: number[] = [];
    cutRun(run, (_, start, end) => places.push((start << 16) | end));
    const entry = (this.slots[slot] = cuts.length);
    for (const value of [hash.low, hash.high, places.length, ...places]) cuts.push(value);
    if (2 * ++this.runs > this.slots.length) this.makeSlots();
    return entry;
  }

  /** The slot that holds this hash, or the free one that would. */
  private slotOf(low: number, high: number): number {
    const { slots } = this;
    const { values } = this.cuts;
    for (let slot = high >>> Math.clz32(slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const entry = slots[slot];
      if (entry === FREE || (values[entry] === low && values[entry + HIGH] === high)) return slot;
    }
  }

  private makeSlots(): void {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(3 * this.runs + 64))).fill(FREE);
    const cuts = this.cuts.view();
    for (let entry = 0; entry < cuts.length; entry = endOf(cuts, entry))
      this.slots[this.slotOf(cuts[entry], cuts[entry + HIGH])] = entry;
  }
}
