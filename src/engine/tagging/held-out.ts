import { seededRandom, shuffle } from '../numbers/random';
import type { Examples } from './examples';

const WANTED = 500;
const MOST = 2000;
const PARTS = 10;
/** Of the first part, this share is the latest examples: suggestions are often for what comes next. */
const LATEST_SHARE = 0.4;

/** Disjoint tenths of the examples, as many as it takes to tell how often suggestions are right. */
export function heldOutParts({ checkable }: Examples, seed: number): Uint32Array[] {
  const size = Math.min(MOST, Math.ceil(checkable.length / PARTS));
  const order = checkable.toReversed();
  shuffle(order.subarray(Math.floor(LATEST_SHARE * size)), seededRandom(seed));
  const parts = Math.ceil(Math.min(WANTED, order.length) / size);
  return Array.from({ length: parts }, (_, part) => order.slice(part * size, (part + 1) * size).sort());
}
