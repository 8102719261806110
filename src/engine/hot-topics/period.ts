const KERNEL_SHARE = 0.75;
const SHORTEST_BREAK = 2;

/**
 * The positions in rising `steps` at which a topic's period begins and ends: the shortest window
 * that holds three quarters of them, widened up to the first long silence on either side.
 */
export function periodOf(steps: ArrayLike<number>): [first: number, last: number] {
  const size = steps.length;
  const reach = Math.max(Math.floor(KERNEL_SHARE * size), Math.min(size, 2)) - 1;
  let first = 0;
  for (let at = 1; at + reach < size; at++)
    if (steps[at + reach] - steps[at] < steps[first + reach] - steps[first]) first = at;
  let last = first + reach;
  // Few documents leave long gaps by chance.
  const longestGap = Math.max(SHORTEST_BREAK, (steps[last] - steps[first]) * Math.max(0.25, 4 / size));
  while (first > 0 && steps[first] - steps[first - 1] <= longestGap) first--;
  while (last < size - 1 && steps[last + 1] - steps[last] <= longestGap) last++;
  return [first, last];
}
