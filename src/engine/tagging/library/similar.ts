import { firstAtLeast } from '../../numbers/lists';
import { type SparseRows } from '../../numbers/sparse-rows';
import { Leaders } from '../../numbers/leaders';
import { placeInTime, tellingWords, type Library } from './library';

const NEIGHBOURS = 12;
/** A word is followed to this many of its uses, those nearest in time, so a search has a bounded cost. */
const REACH = 300;
/** A distant example counts half. One this share of the examples away counts three quarters. */
const NEAR = 0.03;

/** Finds the examples most like a document, in words and in time. */
export class SimilarExamples {
  private readonly library: Library;
  private readonly cosines: Float32Array;
  private readonly touched: Uint32Array;
  private readonly nearest = new Leaders(NEIGHBOURS);

  constructor(library: Library) {
    this.library = library;
    this.cosines = new Float32Array(library.times.length);
    this.touched = new Uint32Array(library.times.length + 1);
  }

  /** Valid until the next search. An empty place has the score 0. */
  find(counts: SparseRows, row: number, time: number): Leaders {
    const { cosines, touched, nearest } = this;
    const { postings, times, rarities } = this.library;
    const { offsets, indices: users, values: strengths } = postings;
    const words = tellingWords(counts, Uint32Array.of(row), rarities);
    const place = placeInTime(times, time);
    let touches = 0;
    for (let at = 0; at < words.indices.length; at++) {
      const term = words.indices[at];
      const strength = words.values[at];
      const middle = firstAtLeast(users, place, offsets[term], offsets[term + 1]);
      const from = Math.max(offsets[term], Math.min(middle - (REACH >> 1), offsets[term + 1] - REACH));
      for (let use = from, end = Math.min(offsets[term + 1], from + REACH); use < end; use++) {
        const other = users[use];
        const sum = cosines[other];
        touched[touches] = other;
        touches += +(sum === 0);
        cosines[other] = sum + strength * strengths[use];
      }
    }
    nearest.reset(0);
    const near = NEAR * times.length;
    for (let at = 0; at < touches; at++) {
      const other = touched[at];
      const cosine = cosines[other];
      cosines[other] = 0;
      if (cosine > nearest.bar)
        nearest.offer(other, cosine * (0.5 + (0.5 * near) / (near + Math.abs(other - place))));
    }
    return nearest;
  }
}
