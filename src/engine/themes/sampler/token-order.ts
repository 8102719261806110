import { boundsOf, runCount } from './batches';
import { integersAt, type Machine } from './kernel';
import { SLOTS, TOKEN } from './layout';
import { NO_DOCUMENT, type Seating } from './plan';

// While tokens are being ordered, each is one number: its row's address plus its slot.
const SLOT_BITS = SLOTS - 1;
const SPARES_TRIED = 24;

function clash(one: number, other: number): boolean {
  const difference = one ^ other;
  return (difference & SLOT_BITS) === 0 || difference <= SLOT_BITS;
}

/** Whether the token at `at` clashes with one of those before it in its quad. */
function clashesInQuad(tokens: Uint32Array, quad: number, at: number): boolean {
  for (let other = quad; other < at; other++) if (clash(tokens[other], tokens[at])) return true;
  return false;
}

function swap(tokens: Uint32Array, one: number, other: number): void {
  const token = tokens[one];
  tokens[one] = tokens[other];
  tokens[other] = token;
}

/** Makes the four tokens from `quad` on a quad, by trading those that clash for later ones, if it can. */
function mendQuad(tokens: Uint32Array, quad: number, end: number): boolean {
  for (let at = quad + 1; at < quad + 4; at++) {
    for (let spare = quad + 4; clashesInQuad(tokens, quad, at); spare++) {
      if (spare >= Math.min(end, quad + SPARES_TRIED)) return false;
      swap(tokens, at, spare);
    }
  }
  return true;
}

/** Puts first as many quads as it can: four tokens with different words and documents. Returns their length. */
function orderInQuads(tokens: Uint32Array, length: number, ordered: Uint32Array): number {
  // `tokens` lists one document after another, so tokens a quarter of it apart seldom clash.
  const quarter = length >> 2;
  for (let turn = 0; turn < quarter; turn++) {
    // Alternating between two halves gives a quad other documents than the one before.
    const at = (turn >> 1) + (turn & 1) * ((quarter + 1) >> 1);
    for (let member = 0; member < 4; member++) ordered[4 * turn + member] = tokens[at + member * quarter];
  }
  for (let at = 4 * quarter; at < length; at++) ordered[at] = tokens[at];
  let front = 0;
  for (let back = length; front + 4 <= back;) {
    if (mendQuad(ordered, front, back)) front += 4;
    else swap(ordered, front, --back);
  }
  return front;
}

/** Writes the tokens in the order in which they are sampled, and the bounds of each run. */
export function writeTokens(machine: Machine, { plan, kinds, seats }: Seating): void {
  const memory = new Uint32Array(machine.memory.buffer);
  const bounds = boundsOf(machine, plan);
  const quadEnds = integersAt(machine, plan.quadEnds, runCount(plan));
  let [tokens, ordered] = [new Uint32Array(), new Uint32Array()];
  bounds[0] = plan.tokens;
  for (let run = 0; run < quadEnds.length; run++) {
    const { rows, addresses, blocks } = kinds[run % kinds.length];
    const batch = Math.floor(run / kinds.length) % plan.batches;
    const block = Math.floor(run / kinds.length / plan.batches);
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
