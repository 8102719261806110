// Dual coordinate descent for the squared hinge loss (Hsieh et al. 2008, "A dual coordinate descent
// method for large-scale linear SVM"), for 16 tags at once: a feature's 16 weights are one cache line.

// A smaller step is not worth a write to every weight of the document.
const LEAST_STEP: f32 = 0.01;

class Lanes {
  @inline
  static negativeStep(score: v128, dual: v128, slack: v128, rate: v128): v128 {
    const shortfall = f32x4.sub(f32x4.sub(f32x4.splat(-1), score), f32x4.mul(slack, dual));
    return f32x4.pmin(f32x4.neg(dual), f32x4.mul(shortfall, rate));
  }

  @inline
  static addScaled(line: usize, scale: v128, a: v128, b: v128, c: v128, d: v128): void {
    v128.store(line, f32x4.add(v128.load(line), f32x4.mul(scale, a)));
    v128.store(line, f32x4.add(v128.load(line, 16), f32x4.mul(scale, b)), 16);
    v128.store(line, f32x4.add(v128.load(line, 32), f32x4.mul(scale, c)), 32);
    v128.store(line, f32x4.add(v128.load(line, 48), f32x4.mul(scale, d)), 48);
  }
}

/**
 * Visits the rows from `first` up to `end`. `masks` holds each row's tags as 16 bits, and
 * `slacks` its 1 / 2C. Duals carry their row's sign. `scratch` has room for 32 floats.
 */
export function descend(
  first: u32,
  end: u32,
  offsets: usize,
  indices: usize,
  values: usize,
  masks: usize,
  slacks: usize,
  duals: usize,
  weights: usize,
  scratch: usize,
  start: f32,
  positiveCost: f32,
): void {
  for (let row = first; row < end; row++) {
    const from = load<u32>(offsets + (row << 2)) << 2;
    const to = load<u32>(offsets + (row << 2), 4) << 2;
    let a = f32x4.splat(start),
      b = a,
      c = a,
      d = a;
    let squares: f32 = 0;
    for (let at = from; at < to; at += 4) {
      const value = v128.load32_splat(values + at);
      const line = weights + (load<u32>(indices + at) << 6);
      squares += f32x4.extract_lane(value, 0) * f32x4.extract_lane(value, 0);
      a = f32x4.add(a, f32x4.mul(value, v128.load(line)));
      b = f32x4.add(b, f32x4.mul(value, v128.load(line, 16)));
      c = f32x4.add(c, f32x4.mul(value, v128.load(line, 32)));
      d = f32x4.add(d, f32x4.mul(value, v128.load(line, 48)));
    }
    const own = duals + (row << 6);
    const slack = load<f32>(slacks + (row << 2));
    const slackLanes = f32x4.splat(slack);
    const rate = f32x4.splat(1 / (squares + slack));
    let stepA = Lanes.negativeStep(a, v128.load(own), slackLanes, rate);
    let stepB = Lanes.negativeStep(b, v128.load(own, 16), slackLanes, rate);
    let stepC = Lanes.negativeStep(c, v128.load(own, 32), slackLanes, rate);
    let stepD = Lanes.negativeStep(d, v128.load(own, 48), slackLanes, rate);

    let mask = load<u32>(masks + (row << 2));
    if (mask) {
      v128.store(scratch, a);
      v128.store(scratch, b, 16);
      v128.store(scratch, c, 32);
      v128.store(scratch, d, 48);
      v128.store(scratch, stepA, 64);
      v128.store(scratch, stepB, 80);
      v128.store(scratch, stepC, 96);
      v128.store(scratch, stepD, 112);
      const tight = slack / positiveCost;
      for (; mask; mask &= mask - 1) {
        const lane = ctz(mask) << 2;
        const dual = load<f32>(own + lane);
        store<f32>(
          scratch + lane,
          max(-dual, (1 - load<f32>(scratch + lane) - tight * dual) / (squares + tight)),
          64,
        );
      }
      stepA = v128.load(scratch, 64);
      stepB = v128.load(scratch, 80);
      stepC = v128.load(scratch, 96);
      stepD = v128.load(scratch, 112);
    }

    const longest = f32x4.pmax(
      f32x4.pmax(f32x4.abs(stepA), f32x4.abs(stepB)),
      f32x4.pmax(f32x4.abs(stepC), f32x4.abs(stepD)),
    );
    if (!v128.any_true(f32x4.gt(longest, f32x4.splat(LEAST_STEP)))) continue;
    Lanes.addScaled(own, f32x4.splat(1), stepA, stepB, stepC, stepD);
    for (let at = from; at < to; at += 4)
      Lanes.addScaled(
        weights + (load<u32>(indices + at) << 6),
        v128.load32_splat(values + at),
        stepA,
        stepB,
        stepC,
        stepD,
      );
  }
}

/** Lists the places and values of the weights larger than `least`, and returns how many: −1 if over `room`. */
export function keepLarge(
  weights: usize,
  count: u32,
  least: f32,
  places: usize,
  values: usize,
  room: i32,
): i32 {
  let kept = 0;
  for (let at: u32 = 0; at < count; at += 4) {
    let large = i32x4.bitmask(f32x4.gt(f32x4.abs(v128.load(weights + (at << 2))), f32x4.splat(least)));
    for (; large; large &= large - 1) {
      if (kept == room) return -1;
      const place = at + ctz(large);
      store<u32>(places + (kept << 2), place);
      store<f32>(values + (kept++ << 2), load<f32>(weights + (place << 2)));
    }
  }
  return kept;
}
