const OUTLYING_SHARE = 0.025;

/** The length of the whole period in steps, judged so that a few stray dates do not stretch it. */
export function spanOf(steps: Int32Array): number {
  const outlying = Math.floor(OUTLYING_SHARE * steps.length);
  return (steps[steps.length - 1 - outlying] - steps[outlying] + 1) / (1 - 2 * OUTLYING_SHARE);
}
