import { transposeLists } from '../../numbers/lists';
import type { Rows, SparseRows } from '../../numbers/sparse-rows';
import { sharedArray } from '../../runtime/shared-array';
import type { Examples } from '../examples';
import { addUses, raritiesOf } from '../feature-counts';
import { placeInTime } from '../library/library';

const RELEVANCE_POWER = 0.4;
/** The period is cut into this many stretches of equally many examples, at three scales. */
const STRETCHES = [4, 16, 64];
const TIME_WEIGHT = 0.18;
/** How quickly a scale's marks fade outside the examples' period, for each stretch of distance. */
const FADING = 0.25;
/** In a long text, the many words with less weight than this cost time and tell nothing. */
const NEGLIGIBLE = 0.035;
const CONSTANT = 0.3;
const TIME_FEATURES = STRETCHES.reduce((sum, stretches) => sum + stretches + 1, 1);
const TIME_ENTRIES = 1 + 2 * STRETCHES.length;

/** The features are the terms and the pairs, which have `weights`, then a constant and the marks in time. */
export function featureCount(weights: Float32Array): number {
  return weights.length + TIME_FEATURES;
}

/**
 * IDF, times a power of the feature's cosine with the tag that it goes with best, so that words which
 * tell nothing about any tag fade. `tags` has a row for each of `rows`, and no other row is looked at.
 */
export function featureWeights(
  { termCount, tagCount }: Examples,
  counts: Rows,
  rows: Uint32Array,
  tags: Rows,
  uses: Uint32Array,
): Float32Array {
  const closest = new Float32Array(uses.length);
  const together = new Uint32Array(uses.length);
  const met = new Uint32Array(uses.length);
  const users = transposeLists(tags, tagCount);
  const userRows = users.indices.map((place) => rows[place]);
  for (let tag = 0; tag < tagCount; tag++) {
    const own = userRows.subarray(users.offsets[tag], users.offsets[tag + 1]);
    const scale = 1 / Math.sqrt(own.length + 2);
    for (let at = addUses(counts, own, together, met) - 1; at >= 0; at--) {
      closest[met[at]] = Math.max(closest[met[at]], together[met[at]] * scale);
      together[met[at]] = 0;
    }
  }
  const weights = raritiesOf(uses, rows.length);
  for (let feature = 0; feature < weights.length; feature++) {
    const isLonePair = feature >= termCount && uses[feature] < 2;
    weights[feature] *= isLonePair ? 0 : (closest[feature] / Math.sqrt(uses[feature] + 2)) ** RELEVANCE_POWER;
  }
  return weights;
}

/** How far a time lies outside the examples' period, in lengths of that period. */
function distanceOutside(times: Float64Array, time: number): number {
  const last = times[times.length - 1];
  return Math.max(0, times[0] - time, time - last) / (last - times[0] || Infinity);
}

/** Words of unit length, and the date shared between the two nearest marks of each scale. */
export function featureVectors(
  counts: SparseRows,
  times: Float64Array,
  weights: Float32Array,
  exampleTimes: Float64Array,
): SparseRows {
  const offsets = sharedArray(Uint32Array, times.length + 1);
  const indices = sharedArray(Uint32Array, counts.indices.length + TIME_ENTRIES * times.length);
  const values = sharedArray(Float32Array, indices.length);
  let to = 0;
  for (let row = 0; row < times.length; row++) {
    let squares = 0;
    for (let at = counts.offsets[row], end = counts.offsets[row + 1]; at < end; at++) {
      const value = counts.values[at] * weights[counts.indices[at]];
      if (value === 0) continue;
      indices[to] = counts.indices[at];
      values[to++] = value;
      squares += value * value;
    }
    const scale = 1 / Math.sqrt(squares);
    const end = to;
    to = offsets[row];
    for (let at = to; at < end; at++) {
      indices[to] = indices[at];
      values[to] = values[at] * scale;
      if (values[to] > NEGLIGIBLE) to++;
    }

    let feature = weights.length;
    indices[to] = feature++;
    values[to++] = CONSTANT;
    const share = placeInTime(exampleTimes, times[row]) / exampleTimes.length;
    const outside = distanceOutside(exampleTimes, times[row]);
    for (const stretches of STRETCHES) {
      // What was in the news in the last week says little about next year.
      const strength = TIME_WEIGHT / (1 + outside * stretches * FADING);
      const mark = Math.floor(share * stretches);
      const past = share * stretches - mark;
      indices[to] = feature + mark;
      values[to++] = strength * (1 - past);
      indices[to] = feature + mark + 1;
      values[to++] = strength * past;
      feature += stretches + 1;
    }
    offsets[row + 1] = to;
  }
  return { offsets, indices: indices.subarray(0, to), values: values.subarray(0, to) };
}
