// The dense path, four tokens at once. They have different words and documents, so they meet only in the theme
// totals, and those bear only on whether a draw is kept. The draws share vectors, and are then kept in order.
import { joinDense, leaveDense, redrawDense } from './dense.as';
import { moveFloor, nextRandom, rejects, slotOf, UNIT, warmRows } from './desk.as';
import { products } from './draw.as';
import { DESK_FLOORS, DESK_RUNNING, DESK_TOTALS, GROUP, SLOT_WEIGHTS, TOKEN, TOKEN_THEME } from './layout';

/** One number from each of four addresses. */
function gather(a: usize, b: usize, c: usize, d: usize, offset: usize): v128 {
  const two = v128.load32_lane(b + offset, v128.load32_zero(a + offset), 1);
  return v128.load32_lane(d + offset, v128.load32_lane(c + offset, two, 2), 3);
}

/** Counts the token into its drawn theme, unless a floor is in the way or the draw is rejected. */
function keeps(desk: usize, token: usize, slot: usize, theme: usize, random: u64, width: usize): bool {
  const old = desk + load<u16>(token, TOKEN_THEME);
  const left = load<i32>(old, DESK_TOTALS) - 1;
  if (left < load<i32>(old, DESK_FLOORS)) return false;
  if (theme >= width) return false;
  store<i32>(old, left, DESK_TOTALS);
  if (rejects(desk, theme, random)) {
    store<i32>(old, left + 1, DESK_TOTALS);
    return false;
  }
  store<i32>(desk + theme, load<i32>(desk + theme, DESK_TOTALS) + 1, DESK_TOTALS);
  joinDense(desk, token, slot, theme);
  return true;
}

export function sampleQuads(desk: usize, slots: usize, from: usize, to: usize, width: usize): void {
  const lastStep = desk + ((width - 1) & ~(GROUP - 1));
  for (let quad = from; quad < to; quad += 4 * TOKEN) {
    if (width <= <usize>GROUP) warmRows(desk, from, quad, to, GROUP);
    const slotA = slotOf(slots, quad);
    const slotB = slotOf(slots, quad + TOKEN);
    const slotC = slotOf(slots, quad + 2 * TOKEN);
    const slotD = slotOf(slots, quad + 3 * TOKEN);
    leaveDense(desk, quad, slotA);
    leaveDense(desk, quad + TOKEN, slotB);
    leaveDense(desk, quad + 2 * TOKEN, slotC);
    leaveDense(desk, quad + 3 * TOKEN, slotD);
    const randomA = nextRandom(desk);
    const randomB = nextRandom(desk);
    const randomC = nextRandom(desk);
    const randomD = nextRandom(desk);
    const rowA = load<usize>(quad);
    const rowB = load<usize>(quad + TOKEN);
    const rowC = load<usize>(quad + 2 * TOKEN);
    const rowD = load<usize>(quad + 3 * TOKEN);
    let sumsA = products(rowA, slotA);
    let sumsB = products(rowB, slotB);
    let sumsC = products(rowC, slotC);
    let sumsD = products(rowD, slotD);
    for (let at: usize = GROUP; at < width; at += GROUP) {
      v128.store(desk + at, sumsA, DESK_RUNNING);
      v128.store(desk + at, sumsB, DESK_RUNNING + 16);
      v128.store(desk + at, sumsC, DESK_RUNNING + 32);
      v128.store(desk + at, sumsD, DESK_RUNNING + 48);
      sumsA = f32x4.add(sumsA, products(rowA + at, slotA + at));
      sumsB = f32x4.add(sumsB, products(rowB + at, slotB + at));
      sumsC = f32x4.add(sumsC, products(rowC + at, slotC + at));
      sumsD = f32x4.add(sumsD, products(rowD + at, slotD + at));
    }

    // From here on, a vector holds one number for each token. First comes the lane in which each target falls.
    const lowAB = v128.shuffle<f32>(sumsA, sumsB, 0, 4, 1, 5);
    const lowCD = v128.shuffle<f32>(sumsC, sumsD, 0, 4, 1, 5);
    const highAB = v128.shuffle<f32>(sumsA, sumsB, 2, 6, 3, 7);
    const highCD = v128.shuffle<f32>(sumsC, sumsD, 2, 6, 3, 7);
    const one = v128.shuffle<f64>(lowAB, lowCD, 0, 2);
    const two = f32x4.add(one, v128.shuffle<f64>(lowAB, lowCD, 1, 3));
    const three = f32x4.add(two, v128.shuffle<f64>(highAB, highCD, 0, 2));
    const total = f32x4.add(three, v128.shuffle<f64>(highAB, highCD, 1, 3));
    const bits = i32x4(
      <i32>(randomA >> 40),
      <i32>(randomB >> 40),
      <i32>(randomC >> 40),
      <i32>(randomD >> 40),
    );
    let rest = f32x4.mul(total, f32x4.mul(f32x4.convert_i32x4_s(bits), f32x4.splat(UNIT)));
    const pastOne = f32x4.le(one, rest);
    const pastTwo = f32x4.le(two, rest);
    const pastThree = f32x4.le(three, rest);
    let themes = i32x4.shl(i32x4.neg(i32x4.add(i32x4.add(pastOne, pastTwo), pastThree)), 2);
    rest = f32x4.sub(
      rest,
      i32x4.max_s(i32x4.max_s(v128.and(one, pastOne), v128.and(two, pastTwo)), v128.and(three, pastThree)),
    );

    // Then the group of 16 themes.
    if (width > <usize>GROUP) {
      const laneA = <usize>i32x4.extract_lane(themes, 0);
      const laneB = <usize>i32x4.extract_lane(themes, 1) + 16;
      const laneC = <usize>i32x4.extract_lane(themes, 2) + 32;
      const laneD = <usize>i32x4.extract_lane(themes, 3) + 48;
      let passed = i32x4(0, 0, 0, 0);
      let before = passed;
      let step = desk;
      do {
        step += GROUP;
        const running = gather(step + laneA, step + laneB, step + laneC, step + laneD, DESK_RUNNING);
        const past = f32x4.le(running, rest);
        passed = i32x4.sub(passed, past);
        before = i32x4.max_s(before, v128.and(running, past));
      } while (step < lastStep);
      themes = i32x4.add(themes, i32x4.shl(passed, 6));
      rest = f32x4.sub(rest, before);
    }

    // Last, one of the four themes that the lane has in that group.
    const countA = rowA + i32x4.extract_lane(themes, 0);
    const weightA = slotA + i32x4.extract_lane(themes, 0);
    const countB = rowB + i32x4.extract_lane(themes, 1);
    const weightB = slotB + i32x4.extract_lane(themes, 1);
    const countC = rowC + i32x4.extract_lane(themes, 2);
    const weightC = slotC + i32x4.extract_lane(themes, 2);
    const countD = rowD + i32x4.extract_lane(themes, 3);
    const weightD = slotD + i32x4.extract_lane(themes, 3);
    const first = f32x4.mul(
      gather(countA, countB, countC, countD, 0),
      gather(weightA, weightB, weightC, weightD, SLOT_WEIGHTS),
    );
    const second = f32x4.add(
      first,
      f32x4.mul(
        gather(countA, countB, countC, countD, 16),
        gather(weightA, weightB, weightC, weightD, SLOT_WEIGHTS + 16),
      ),
    );
    const third = f32x4.add(
      second,
      f32x4.mul(
        gather(countA, countB, countC, countD, 32),
        gather(weightA, weightB, weightC, weightD, SLOT_WEIGHTS + 32),
      ),
    );
    const steps = i32x4.add(i32x4.add(f32x4.le(first, rest), f32x4.le(second, rest)), f32x4.le(third, rest));
    themes = i32x4.sub(themes, i32x4.shl(steps, 4));

    let token = quad;
    let theme: usize = 0;
    do {
      theme = i32x4.extract_lane(themes, 0);
      if (!keeps(desk, token, slotA, theme, randomA, width)) break;
      token += TOKEN;
      theme = i32x4.extract_lane(themes, 1);
      if (!keeps(desk, token, slotB, theme, randomB, width)) break;
      token += TOKEN;
      theme = i32x4.extract_lane(themes, 2);
      if (!keeps(desk, token, slotC, theme, randomC, width)) break;
      token += TOKEN;
      theme = i32x4.extract_lane(themes, 3);
      if (!keeps(desk, token, slotD, theme, randomD, width)) break;
      token += TOKEN;
    } while (false);
    if (token === quad + 4 * TOKEN) continue;

    // The floors are about to move, so the draws that are left no longer hold.
    if (theme < width) moveFloor(desk, slots, theme);
    for (; token < quad + 4 * TOKEN; token += TOKEN) redrawDense(desk, slots, token, width);
  }
}
