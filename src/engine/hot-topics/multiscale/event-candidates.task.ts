import { nearestNeighbours, timeDecay } from '../../network/neighbours/nearest';
import { neighbourNetwork } from '../../network/neighbours/network';
import { offsetsOf, rowCount, rowOf, type Rows, type SparseRows } from '../../numbers/sparse-rows';
import { GrowingArray } from '../../runtime/growing-array';
import { sharedCopy } from '../../runtime/shared-array';
import { defineTask } from '../../runtime/task';
import { graphOf, partitions, type Graph } from './communities';
import { meritMeter } from './merit';

const NEIGHBOURS = 15;
const REACH = 64;
const FEWEST_ROWS = 4;
const EVENNESS = 0.25;

export interface CandidatesInput {
  vectors: SparseRows;
  frequencies: Uint32Array;
  steps: Int32Array;
  /** The share of the whole period over which a link weakens by a factor of e. */
  memory: number;
}

/** Sets of rows, each in rising order. */
export interface Candidates extends Rows {
  merits: Float32Array;
  /** At how many scales each was a community. */
  lives: Uint8Array;
}

function networkOf({ vectors, frequencies, steps, memory }: CandidatesInput): Graph {
  const decay = timeDecay(steps[steps.length - 1] + 1, memory);
  const links = neighbourNetwork(
    nearestNeighbours({
      vectors,
      termCount: frequencies.length,
      steps,
      decay,
      count: NEIGHBOURS,
      reach: REACH,
    }),
  );
  const { offsets, indices, values, strengths } = graphOf(links);
  const scales = strengths.map((x) => x ** -EVENNESS);
  for (let row = 0; row < strengths.length; row++)
    for (let at = offsets[row]; at < offsets[row + 1]; at++) values[at] *= scales[row] * scales[indices[at]];
  return graphOf(links);
}

/** The communities of one nearest-neighbour network, at every scale. */
function eventCandidates(input: CandidatesInput): Candidates {
  const { vectors, frequencies, steps } = input;
  const graph = networkOf(input);
  const meritOf = meritMeter({ terms: vectors, frequencies }, steps, graph);
  const members = new GrowingArray(Uint32Array);
  const sizes: number[] = [];
  const merits: number[] = [];
  const lives: number[] = [];
  const latest = new Int32Array(steps.length).fill(-1);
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
      merits.push(meritOf(rows));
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
