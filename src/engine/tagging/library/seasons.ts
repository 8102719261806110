import { columnCounts } from '../../numbers/sparse-rows';
import { placeInTime, type Library } from './library';

/** Examples count for a date up to this share of them away, the nearest by far the most. */
const REACH_SHARE = 0.1;
const LONGEST_REACH = 1000;
const STEEPNESS = 40;
const SMOOTHING = 0.4;

/** How much more each tag is used around a date than over the whole period. */
export class Seasons {
  private readonly library: Library;
  private readonly uses: Uint32Array;
  private readonly nearness: Float32Array;
  private readonly local: Float64Array;
  private total = 0;

  constructor(library: Library, tagCount: number) {
    const reach = Math.min(LONGEST_REACH, Math.ceil(REACH_SHARE * library.times.length));
    this.library = library;
    this.uses = columnCounts(library.tags, tagCount);
    this.nearness = Float32Array.from(
      { length: reach },
      (_, distance) => (reach - distance) / (reach + STEEPNESS * distance),
    );
    this.local = new Float64Array(tagCount);
  }

  /** The example `without` is left out of the count. */
  moveTo(time: number, without: number = -1): void {
    const { nearness, local } = this;
    const { times, tags } = this.library;
    const { offsets, indices } = tags;
    const place = placeInTime(times, time);
    const end = Math.min(times.length, place + nearness.length);
    let total = 0;
    local.fill(0);
    for (let example = Math.max(0, place - nearness.length + 1); example < end; example++) {
      const weight = example === without ? 0 : nearness[Math.abs(example - place)];
      total += weight;
      for (let at = offsets[example]; at < offsets[example + 1]; at++) local[indices[at]] += weight;
    }
    this.total = total;
  }

  lift(tag: number): number {
    const expected = (this.total * this.uses[tag]) / this.library.times.length;
    return (this.local[tag] + SMOOTHING) / (expected + SMOOTHING);
  }
}
