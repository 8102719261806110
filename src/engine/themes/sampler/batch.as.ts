// Fills the slots with a batch's counts of documents by themes.
import { slotOf } from './desk.as';
import { SLOT, SLOT_COUNTS, SLOTS, TOKEN, TOKEN_THEME } from './layout';

export function clearCounts(slots: usize, width: usize): void {
  for (let at: usize = 0; at < width; at += 16) {
    for (let slot = slots + at, end = slot + SLOTS * SLOT; slot < end; slot += SLOT) {
      v128.store(slot, f32x4(0, 0, 0, 0), SLOT_COUNTS);
    }
  }
}

export function countTokens(slots: usize, from: usize, to: usize): void {
  for (let token = from; token < to; token += TOKEN) {
    const cell = slotOf(slots, token) + load<u16>(token, TOKEN_THEME);
    store<f32>(cell, load<f32>(cell, SLOT_COUNTS) + 1, SLOT_COUNTS);
  }
}

/** A tally holds the counts as 16-bit integers, four themes of each slot in turn. */
export function loadTally(slots: usize, tally: usize, width: usize): void {
  for (let at: usize = 0; at < width; at += 16) {
    for (let slot = slots + at, end = slot + SLOTS * SLOT; slot < end; slot += SLOT, tally += 8) {
      v128.store(slot, f32x4.convert_i32x4_s(v128.load16x4_u(tally)), SLOT_COUNTS);
    }
  }
}

export function saveTally(slots: usize, tally: usize, width: usize): void {
  for (let at: usize = 0; at < width; at += 16) {
    for (let slot = slots + at, end = slot + SLOTS * SLOT; slot < end; slot += SLOT, tally += 8) {
      // Adding 2^23 leaves a whole number in the low bits.
      const bits = f32x4.add(v128.load(slot, SLOT_COUNTS), f32x4.splat(8388608));
      v128.store64_lane(tally, v128.shuffle<u16>(bits, bits, 0, 2, 4, 6, 0, 2, 4, 6), 0);
    }
  }
}
