import type { Stream } from '../../hot-topics/stream';
import { everyIndex, selectRows, transpose, type SparseRows } from '../../numbers/sparse-rows';
import { nearestNeighbours, timeDecay } from './nearest';
import { neighbourNetwork } from './network';
import { wordVectors } from './word-vectors';

const NEIGHBOURS = 8;
const REACH = 32;
const DECAY_SHARE = 0.2;

/**
 * The nearest-neighbour network of some rows, by position in `rows`: a `Detector.links`. Words and
 * time are weighed as in the whole stream, but only these rows are searched, so the cost does not
 * depend on the stream's size.
 */
export async function neighbourLinks(stream: Stream, rows: Uint32Array): Promise<SparseRows> {
  const positions = everyIndex(rows.length).toSorted((a, b) => rows[a] - rows[b]);
  const inTimeOrder = positions.map((position) => rows[position]);
  const network = neighbourNetwork(
    nearestNeighbours({
      ...indexed(wordVectors(selectRows(stream.counts, inTimeOrder), stream)),
      steps: Int32Array.from(inTimeOrder, (row) => stream.steps[row]),
      decays: [timeDecay(stream.clock.length, DECAY_SHARE * stream.clock.length)],
      count: NEIGHBOURS,
      reach: REACH,
      part: 0,
      parts: 1,
    }),
  );
  const ranks = new Uint32Array(rows.length);
  positions.forEach((position, rank) => (ranks[position] = rank));
  return selectRows({ ...network, indices: network.indices.map((rank) => positions[rank]) }, ranks);
}

/** Numbers only the terms in use, so that the index is as small as the rows. */
function indexed(vectors: SparseRows): { vectors: SparseRows; uses: SparseRows } {
  const numbers = new Map<number, number>();
  const indices = vectors.indices.map((term) => {
    if (!numbers.has(term)) numbers.set(term, numbers.size);
    return numbers.get(term)!;
  });
  const renumbered = { ...vectors, indices };
  return { vectors: renumbered, uses: transpose(renumbered, numbers.size) };
}
