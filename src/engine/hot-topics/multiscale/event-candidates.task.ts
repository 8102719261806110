import type { Neighbours } from '../../network/neighbours/nearest';
import { neighbourNetwork } from '../../network/neighbours/network';
import { offsetsOf, rowCount, rowOf, type Rows } from '../../numbers/sparse-rows';
import { GrowingArray } from '../../runtime/growing-array';
import { sharedCopy } from '../../runtime/shared-array';
import { defineTask } from '../../runtime/task';
import { graphOf, partitions } from './communities';
import { meritMeter } from './merit';
import type { Sample } from './words';

const FEWEST_ROWS = 4;

export interface CandidatesInput extends Sample {
  /** The rows' neighbours, in consecutive shares. */
  neighbours: Neighbours[];
}

/** Sets of rows, each in rising order. */
export interface Candidates extends Rows {
  merits: Float32Array;
  /** At how many scales each was a community. */
  lives: Uint8Array;
}

/** The communities of one nearest-neighbour network, at every scale. */
function eventCandidates(input: CandidatesInput): Candidates {
  const graph = graphOf(neighbourNetwork(input.neighbours));
  const meritOf = meritMeter(input);
  const members = new GrowingArray(Uint32Array);
  const sizes: number[] = [];
  const merits: number[] = [];
  const lives: number[] = [];
  const latest = new Int32Array(input.steps.length).fill(-1);
  for (const partition of partitions(graph)) {
    for (let community = 0; community < rowCount(partition); community++) {
      if (partition.offsets[community + 1] - partition.offsets[community] < FEWEST_ROWS) continue;
      const rows = rowOf(partition, community);
      const former = latest[rows[0]];
      if (former >= 0 && sizes[former] === rows.length && rows.every((row) => latest[row] === former)) {
        lives[former]++;
        continue;
      }
      for (const row of rows) {
        latest[row] = sizes.length;
        members.push(row);
      }
      sizes.push(rows.length);
      merits.push(meritOf(rows, partition.closures[community]));
      lives.push(1);
    }
  }
  return {
    offsets: offsetsOf(sizes),
    indices: sharedCopy(Uint32Array, members.view()),
    merits: Float32Array.from(merits),
    lives: Uint8Array.from(lives),
  };
}

export default defineTask<CandidatesInput, Candidates>('event-candidates', eventCandidates);
