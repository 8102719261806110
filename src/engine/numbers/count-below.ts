import { firstAtLeast } from './lists';

/** How many of the rising `values` are below `limit`. */
export function countBelow(values: ArrayLike<number>, limit: number): number {
  return firstAtLeast(values, limit, 0, values.length);
}
