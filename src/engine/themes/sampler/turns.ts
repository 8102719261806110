// The shared counters by which threads take, leave and finish the blocks of a round.
import { integersAt } from './kernel';
import { GROUP } from './layout';
import type { Run } from './rounds';

// The round's counters, and then each block's, lie in cache lines of their own.
const LINE = GROUP / 4;
const ROUNDS_ENDED = 0;
const BLOCKS_DONE = 1;
/** `round * STATES` plus one of the states below. */
const STATE = 0;
const BATCHES_DONE = 1;

const FREE = 0;
const HELD = 1;
const WANTED = 2;
const STATES = 3;

// Most waits are over sooner than a sleeping thread wakes.
const SPINS = 300_000;

function lineOf(block: number): number {
  return LINE * (block + 1);
}

export class Turns {
  private readonly counters: Int32Array;
  private readonly blocks: number;

  constructor({ machine, plan }: Run) {
    this.blocks = plan.parts.length;
    this.counters = integersAt(machine, plan.turns, lineOf(this.blocks));
  }

  reset(): void {
    this.counters.fill(0);
  }

  get round(): number {
    return Atomics.load(this.counters, ROUNDS_ENDED);
  }

  batchesDone(block: number): number {
    return Atomics.load(this.counters, lineOf(block) + BATCHES_DONE);
  }

  /** Takes the first free block, going round from `first`. */
  takeFrom(first: number, round: number): number | undefined {
    for (let away = 0; away < this.blocks; away++) {
      const block = (first + away) % this.blocks;
      if (this.change(block, round, FREE, HELD)) return block;
    }
    return undefined;
  }

  /** Asks the block's holder, if it has one, to leave it, and waits until it has. */
  askFor(block: number, round: number): void {
    if (this.change(block, round, HELD, WANTED))
      this.waitWhile(lineOf(block) + STATE, round * STATES + WANTED);
  }

  isWanted(block: number): boolean {
    return Atomics.load(this.counters, lineOf(block) + STATE) % STATES === WANTED;
  }

  note(block: number, batchesDone: number): void {
    Atomics.store(this.counters, lineOf(block) + BATCHES_DONE, batchesDone);
  }

  leave(block: number, round: number): void {
    Atomics.store(this.counters, lineOf(block) + STATE, round * STATES + FREE);
    Atomics.notify(this.counters, lineOf(block) + STATE);
  }

  /** True for the round's last block. */
  finish(block: number, round: number): boolean {
    this.leave(block, round + 1);
    return (Atomics.add(this.counters, BLOCKS_DONE, 1) + 1) % this.blocks === 0;
  }

  endRound(): void {
    for (let block = 0; block < this.blocks; block++) this.note(block, 0);
    Atomics.add(this.counters, ROUNDS_ENDED, 1);
    Atomics.notify(this.counters, ROUNDS_ENDED);
  }

  awaitEnd(round: number): void {
    this.waitWhile(ROUNDS_ENDED, round);
  }

  private change(block: number, round: number, from: number, to: number): boolean {
    const [expected, next] = [round * STATES + from, round * STATES + to];
    return Atomics.compareExchange(this.counters, lineOf(block) + STATE, expected, next) === expected;
  }

  private waitWhile(counter: number, value: number): void {
    for (let spin = 0; Atomics.load(this.counters, counter) === value; spin++) {
      if (spin > SPINS) Atomics.wait(this.counters, counter, value);
    }
  }
}
