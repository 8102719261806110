import { integersAt, type Machine } from './kernel';
import { SLOTS, TOKEN } from './layout';
import { NO_DOCUMENT, type Seating } from './plan';

// While tokens are being ordered, each is one number: its row's address plus its slot.
const SLOT_BITS = SLOTS - 1;

function clash(one: number, other: number): boolean {
  const difference = one ^ other;
  return (difference & SLOT_BITS) === 0 || difference <= SLOT_BITS;
}

/**
 * Puts first as many quads as it can: four tokens with different words and documents. Returns their length.
 * `tokens` lists one document after another, so tokens a quarter of it apart seldom clash.
 */
function orderInQuads(tokens: Uint32Array, length: number, ordered: Uint32Array): number {
  const quarter = length >> 2;
  let front = 0;
  let back = length;
  for (let turn = 0; turn < quarter; turn++) {
    // Alternating between two halves gives a quad other documents than the one before.
    const at = (turn >> 1) + (turn & 1) * ((quarter + 1) >> 1);
    const [a, b, c, d] = [
      tokens[at],
      tokens[at + quarter],
      tokens[at + 2 * quarter],
      tokens[at + 3 * quarter],
    ];
    const clashes = clash(a, b) || clash(a, c) || clash(a, d) || clash(b, c) || clash(b, d) || clash(c, d);
    const to = clashes ? (back -= 4) : (front += 4) - 4;
    for (let member = 0; member < 4; member++) ordered[to + member] = tokens[at + member * quarter];
  }
  for (let at = 4 * quarter; at < length; at++) ordered[--back] = tokens[at];
  return front;
}

/** Writes the tokens in the order in which they are sampled, and the bounds of each run. */
export function writeTokens(machine: Machine, { plan, kinds, seats }: Seating): void {
  const memory = new Uint32Array(machine.memory.buffer);
  const runs = plan.parts.length * kinds.length;
  const bounds = integersAt(machine, plan.bounds, plan.batches * runs + 1);
  const quadEnds = integersAt(machine, plan.quadEnds, plan.batches * runs);
  let [tokens, ordered] = [new Uint32Array(), new Uint32Array()];
  bounds[0] = plan.tokens;
  for (let run = 0; run < plan.batches * runs; run++) {
    const { rows, addresses, blocks } = kinds[run % kinds.length];
    const batch = Math.floor(run / runs);
    const block = Math.floor((run % runs) / kinds.length);
    let length = 0;
    for (let slot = 0; slot < SLOTS && seats[batch * SLOTS + slot] !== NO_DOCUMENT; slot++) {
      const [start, end] = [
        rows.offsets[seats[batch * SLOTS + slot]],
        rows.offsets[seats[batch * SLOTS + slot] + 1],
      ];
      if (tokens.length < length + end - start) {
        ordered = new Uint32Array(2 * (length + end - start));
        ordered.set(tokens);
        tokens = ordered.slice();
      }
      for (let at = start; at < end; at++) {
        tokens[length] = addresses[rows.indices[at]] + slot;
        length += Number(blocks[rows.indices[at]] === block);
      }
    }
    quadEnds[run] = bounds[run] + TOKEN * orderInQuads(tokens, length, ordered);
    bounds[run + 1] = bounds[run] + TOKEN * length;
    for (let at = 0, to = bounds[run] >>> 2; at < length; at++, to += 2) {
      memory[to] = ordered[at] & ~SLOT_BITS;
      memory[to + 1] = (ordered[at] & SLOT_BITS) << 16;
    }
  }
}
