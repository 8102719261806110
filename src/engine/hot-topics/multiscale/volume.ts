/** For each step of the clock, and one past the last, how many rows come before it. */
export function rowsBefore(steps: Int32Array): Uint32Array {
  const before = new Uint32Array(steps[steps.length - 1] + 2);
  for (let row = 0; row < steps.length; row++) before[steps[row] + 1]++;
  for (let step = 1; step < before.length; step++) before[step] += before[step - 1];
  return before;
}
