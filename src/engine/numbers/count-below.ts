import { firstAtLeast } from './lists';

/** How many of the rising `values` are below `limit`. */
export function countBelow(values: Uint32Array | Float64Array, limit: number): number {
  return firstAtLeast(values, limit, 0, values.length);
}
