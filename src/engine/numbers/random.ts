import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Draws from [0, 1). */
export type Random = () => number;

export const DEFAULT_SEED = 1;
export const GREATEST_SEED = 2 ** 31 - 1;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start with alike draws; a jump sets them apart.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function shuffle<List extends { length: number; [at: number]: unknown }>(
  list: List,
  random: Random,
): List {
  const items: { [at: number]: unknown } = list;
  for (let last = list.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return list;
}
