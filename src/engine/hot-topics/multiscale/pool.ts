import { countBelow } from '../../numbers/count-below';
import { groupByKey } from '../../numbers/lists';
import { offsetsOf, rowCount, rowOf } from '../../numbers/sparse-rows';
import { sharedArray } from '../../runtime/shared-array';
import { shares, type Context } from '../../runtime/task';
import type { Candidates } from './event-candidates.task';
import likenesses, { type Band, type LineUp } from './likenesses.task';

const STABILITY_POWER = 0.4;
/** Sets that differ more than this in size have too small a Jaccard to count. */
const SIZE_RATIO = 2.5;
/** Each band's largest set over its smallest: no less than `SIZE_RATIO`. */
const BAND_RATIO = 4;
/** Larger sets are compared on a sample of one to four times this many rows. */
const ENOUGH_ROWS = 1024;

/** Candidates by number, smallest first. */
export interface Pool {
  /** In logs. */
  merits: Float32Array;
  rowsOf(candidate: number): Uint32Array;
}

function lineUp(found: Candidates[], size: number): LineUp {
  const starts = offsetsOf(found.map(rowCount));
  const lengths = new Uint32Array(starts[found.length]);
  found.forEach(({ offsets }, network) => {
    for (let place = 0; place < offsets.length - 1; place++)
      lengths[starts[network] + place] = offsets[place + 1] - offsets[place];
  });
  const [sizes, networks, places] = [0, 1, 2].map(() => sharedArray(Uint32Array, lengths.length));
  groupByKey(lengths, size + 1).indices.forEach((at, candidate) => {
    sizes[candidate] = lengths[at];
    networks[candidate] = countBelow(starts, at + 1) - 1;
    places[candidate] = at - starts[networks[candidate]];
  });
  return { found, sizes, networks, places };
}

/** Bands don't depend on the number of threads, so neither do the sums. */
function bandsOf(sizes: Uint32Array): Band[] {
  const bands: Band[] = [];
  for (let least = 1, from = 0; from < sizes.length; least *= BAND_RATIO) {
    const to = countBelow(sizes, least * BAND_RATIO);
    const first = countBelow(sizes, least / SIZE_RATIO);
    if (to > from) bands.push({ first, from, to, thinning: Math.max(least / ENOUGH_ROWS, 1) });
    from = to;
  }
  return bands;
}

/**
 * The candidates of all networks. One that comes back, scale after scale and in both networks, gains
 * by its stability: the sum of its Jaccard cubed with every community.
 */
export async function poolOf(found: Candidates[], size: number, context: Context): Promise<Pool> {
  const lined = lineUp(found, size);
  const { sizes, networks, places } = lined;
  const bands = bandsOf(sizes);
  const input = { ...lined, size, sizeRatio: SIZE_RATIO, bands };
  const compared = await context.spread(likenesses, shares(input, Math.min(context.threads, bands.length)));
  const stabilities = new Float64Array(sizes.length);
  // A candidate is in two bands at most, so their order can't change its sum.
  for (const { first, sums } of compared.flat()) sums.forEach((sum, at) => (stabilities[first + at] += sum));
  return {
    merits: new Float32Array(sizes.length).map((_, at) => {
      const { merits, lives } = found[networks[at]];
      return merits[places[at]] + STABILITY_POWER * Math.log(lives[places[at]] + stabilities[at]);
    }),
    rowsOf: (candidate) => rowOf(found[networks[candidate]], places[candidate]),
  };
}
