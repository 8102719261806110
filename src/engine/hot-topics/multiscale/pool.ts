import { columnCounts, offsetsOf, rowCount, rowOf } from '../../numbers/sparse-rows';
import type { Candidates } from './event-candidates.task';

const STABILITY_POWER = 0.4;
/** Sets that differ more than this in size have too small a Jaccard to count. */
const SIZE_RATIO = 2.5;

export interface Candidate {
  rows: Uint32Array;
  /** In logs. */
  merit: number;
}

/**
 * The candidates of all networks. One that comes back, scale after scale and in both networks, gains
 * by its stability: the sum of its Jaccard cubed with every community.
 */
export function poolOf(found: Candidates[], size: number): Candidate[] {
  const pool = found
    .flatMap((set) =>
      Array.from({ length: rowCount(set) }, (_, at) => ({
        rows: rowOf(set, at),
        merit: set.merits[at],
        lives: set.lives[at],
      })),
    )
    .toSorted((a, b) => a.rows.length - b.rows.length);
  const sizes = Uint32Array.from(pool, ({ rows }) => rows.length);
  const lives = Uint8Array.from(pool, (candidate) => candidate.lives);
  const stabilities = Float64Array.from(lives);

  // Each row lists the candidates so far that hold it, from the smallest that still matters.
  const memberships = found.map((set) => columnCounts(set, size));
  const starts = offsetsOf(memberships.reduce((sums, counts) => sums.map((sum, row) => sum + counts[row])));
  const ends = starts.slice();
  const holders = new Uint32Array(starts[size]);
  const shared = new Uint32Array(pool.length);
  const met = new Uint32Array(pool.length + 1);
  for (let candidate = 0, smallest = 0; candidate < pool.length; candidate++) {
    const { rows } = pool[candidate];
    while (sizes[smallest] * SIZE_RATIO < rows.length) smallest++;
    let meetings = 0;
    for (let place = 0; place < rows.length; place++) {
      const row = rows[place];
      for (let at = ends[row] - 1, start = starts[row]; at >= start && holders[at] >= smallest; at--) {
        met[meetings] = holders[at];
        meetings += +(shared[holders[at]]++ === 0);
      }
      holders[ends[row]++] = candidate;
    }
    for (let at = 0; at < meetings; at++) {
      const other = met[at];
      const jaccard = shared[other] / (rows.length + sizes[other] - shared[other]);
      const likeness = jaccard * jaccard * jaccard;
      stabilities[candidate] += lives[other] * likeness;
      stabilities[other] += lives[candidate] * likeness;
      shared[other] = 0;
    }
  }
  return pool.map(({ rows, merit }, at) => ({
    rows,
    merit: Math.fround(merit + STABILITY_POWER * Math.log(stabilities[at])),
  }));
}
