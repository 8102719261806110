import { inverseFrequencies } from '../network/vectors';
import { logUpperTail } from '../numbers/hypergeometric';
import type { Stream } from './stream';

/** Sums up sets of one stream's rows, each in time proportional to its own words. */
export class Profiler {
  private readonly stream: Stream;
  private readonly idf: Float64Array;
  /** A number for each term, all zero between calls. */
  private readonly sums: Float64Array;

  constructor(stream: Stream) {
    this.stream = stream;
    this.idf = inverseFrequencies(stream.frequencies, stream.size);
    this.sums = new Float64Array(stream.termCount);
  }

  /** Each row's mean cosine with the other rows. */
  centrality(rows: Uint32Array): Float32Array {
    const { idf, sums } = this;
    const { offsets, indices, values } = this.stream.counts;
    const scales = new Float64Array(rows.length);
    rows.forEach((row, position) => {
      const end = offsets[row + 1];
      let squares = 0;
      for (let at = offsets[row]; at < end; at++) squares += (values[at] * idf[indices[at]]) ** 2;
      const scale = (scales[position] = squares > 0 ? 1 / Math.sqrt(squares) : 0);
      for (let at = offsets[row]; at < end; at++) sums[indices[at]] += values[at] * idf[indices[at]] * scale;
    });
    const centrality = new Float32Array(rows.length);
    rows.forEach((row, position) => {
      let cosines = 0;
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
        const own = values[at] * idf[indices[at]] * scales[position];
        cosines += own * (sums[indices[at]] - own);
      }
      centrality[position] = cosines / Math.max(rows.length - 1, 1);
    });
    for (const row of rows)
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) sums[indices[at]] = 0;
    return centrality;
  }

  /** The terms most over-represented in the rows by Fisher's exact test, the strongest first. */
  typicalTerms(rows: Uint32Array, count: number): number[] {
    const { sums } = this;
    const {
      size,
      frequencies,
      counts: { offsets, indices },
    } = this.stream;
    const leastHits = Math.min(2, rows.length);
    const shared: number[] = [];
    for (const row of rows)
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++)
        if (++sums[indices[at]] === leastHits) shared.push(indices[at]);
    const tested = shared
      .filter((term) => sums[term] * size >= rows.length * frequencies[term])
      .map((term) => ({
        term,
        hits: sums[term],
        tail: logUpperTail(sums[term], rows.length, frequencies[term], size),
      }));
    for (const row of rows)
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) sums[indices[at]] = 0;
    return tested
      .sort((a, b) => a.tail - b.tail || b.hits - a.hits || a.term - b.term)
      .slice(0, count)
      .map(({ term }) => term);
  }
}
