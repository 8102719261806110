/**
 * Adds one term's products to the cosines of the rows from `first` up to `row`. `cursor` holds where
 * the term's postings (row, weight) that are still in reach begin. They include `row` itself.
 */
export function addTerm(cursor: usize, weight: f32, first: u32, row: u32, cosines: usize): void {
  let posting = <usize>load<u32>(cursor);
  while (load<u32>(posting) < first) posting += 8;
  store<u32>(cursor, <u32>posting);
  for (let other = load<u32>(posting); other < row; other = load<u32>(posting)) {
    const at = cosines + (other << 2);
    store<f32>(at, load<f32>(at) + weight * load<f32>(posting, 4));
    posting += 8;
  }
}

/**
 * Lists the rows from `first` up to `row` whose cosine plus `timsims[step - their step]` passes `tau`,
 * with that sum, and zeroes the cosines. Returns how many there are.
 */
export function takeLinks(
  cosines: usize,
  first: u32,
  row: u32,
  steps: usize,
  timsims: usize,
  tau: f64,
  others: usize,
  weights: usize,
): u32 {
  const step = load<i32>(steps + (row << 2));
  const zero = f32x4.splat(0);
  let found: u32 = 0;
  for (let block = first & ~15; block < row; block += 16) {
    const at = cosines + (block << 2);
    // Rows are in time order, so the block's last has the mildest penalty.
    const mildest = load<f64>(timsims + ((step - load<i32>(steps + (min(block + 15, row) << 2))) << 3));
    const bar = f32x4.splat(<f32>(tau - mildest));
    let passed =
      i32x4.bitmask(f32x4.ge(v128.load(at), bar)) |
      (i32x4.bitmask(f32x4.ge(v128.load(at, 16), bar)) << 4) |
      (i32x4.bitmask(f32x4.ge(v128.load(at, 32), bar)) << 8) |
      (i32x4.bitmask(f32x4.ge(v128.load(at, 48), bar)) << 12);
    for (; passed; passed &= passed - 1) {
      const other = block + ctz(passed);
      if (other >= row) break;
      const timsim = load<f64>(timsims + ((step - load<i32>(steps + (other << 2))) << 3));
      const weight = <f64>load<f32>(cosines + (other << 2)) + timsim;
      store<u32>(others + (found << 2), other);
      store<f32>(weights + (found << 2), <f32>weight);
      found += <u32>(weight > tau);
    }
    v128.store(at, zero);
    v128.store(at, zero, 16);
    v128.store(at, zero, 32);
    v128.store(at, zero, 48);
  }
  return found;
}
