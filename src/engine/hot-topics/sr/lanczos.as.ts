// Vectors hold f32 and are `slices` SIMD vectors long. Sums over a whole vector are kept in f64.

function widened(lanes: v128): v128 {
  const upper = v128.shuffle<u32>(lanes, lanes, 2, 3, 2, 3);
  return f64x2.add(f64x2.promote_low_f32x4(lanes), f64x2.promote_low_f32x4(upper));
}

function total(lanes: v128): f64 {
  return f64x2.extract_lane(lanes, 0) + f64x2.extract_lane(lanes, 1);
}

/** Turns column numbers into the addresses of `vector`'s entries, which spares `multiply` that work. */
export function address(indices: usize, entries: u32, vector: usize): void {
  for (let at = indices; at < indices + (entries << 2); at += 16)
    v128.store(at, i32x4.add(i32x4.shl(v128.load(at), 2), i32x4.splat(<i32>vector)));
}

/** next = A·vector − beta·previous, for A in slices of four rows (see parts.ts). Returns vector·next. */
export function multiply(
  offsets: usize,
  indices: usize,
  values: usize,
  slices: u32,
  previous: usize,
  vector: usize,
  next: usize,
  beta: f32,
): f64 {
  const factors = f32x4.splat(-beta);
  let alpha = f64x2.splat(0);
  let at: usize = 0;
  for (let slice: u32 = 0; slice < slices; slice++) {
    let sums = f32x4.mul(factors, v128.load(previous + (slice << 4)));
    for (const end = (<usize>load<u32>(offsets + (slice << 2), 4)) << 2; at < end; at += 16) {
      const columns = indices + at;
      let entries = v128.load32_zero(load<u32>(columns));
      entries = v128.load32_lane(load<u32>(columns, 4), entries, 1);
      entries = v128.load32_lane(load<u32>(columns, 8), entries, 2);
      entries = v128.load32_lane(load<u32>(columns, 12), entries, 3);
      sums = f32x4.add(sums, f32x4.mul(entries, v128.load(values + at)));
    }
    v128.store(next + (slice << 4), sums);
    alpha = f64x2.add(alpha, widened(f32x4.mul(sums, v128.load(vector + (slice << 4)))));
  }
  return total(alpha);
}

/** target += factor·source. Returns the new target's length. */
export function addScaled(target: usize, source: usize, factor: f32, slices: u32): f64 {
  const factors = f32x4.splat(factor);
  let squares = f64x2.splat(0);
  for (let at: usize = 0; at < slices << 4; at += 16) {
    const sums = f32x4.add(v128.load(target + at), f32x4.mul(factors, v128.load(source + at)));
    v128.store(target + at, sums);
    squares = f64x2.add(squares, widened(f32x4.mul(sums, sums)));
  }
  return Math.sqrt(total(squares));
}

/** target = copy = factor·source. */
export function scale(source: usize, factor: f32, target: usize, copy: usize, slices: u32): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < slices << 4; at += 16) {
    const scaled = f32x4.mul(factors, v128.load(source + at));
    v128.store(target + at, scaled);
    v128.store(copy + at, scaled);
  }
}
