import { firstAtLeast, selectLists } from '../../numbers/lists';
import { transpose, type Rows, type SparseRows } from '../../numbers/sparse-rows';
import type { Examples } from '../examples';
import { addUses, raritiesOf } from '../feature-counts';

/** A word with a smaller part in a document's vector is not followed to other documents. */
const FAINT = 0.08;

/** The examples as a model remembers them, in time order, for finding those most like a new document. */
export interface Library {
  times: Float64Array;
  tags: Rows;
  /** Each term's IDF. */
  rarities: Float32Array;
  /** For each term, the examples in which it matters. */
  postings: SparseRows;
}

/** TF-IDF vectors of unit length for some rows of `counts`, cut to the words that matter. Pairs are passed over. */
export function tellingWords(counts: SparseRows, rows: Uint32Array, rarities: Float32Array): SparseRows {
  const offsets = new Uint32Array(rows.length + 1);
  const indices = new Uint32Array(Math.min(counts.indices.length, Math.ceil(rows.length / FAINT ** 2)));
  const values = new Float32Array(indices.length);
  const weightAt = (at: number): number =>
    counts.indices[at] < rarities.length ? counts.values[at] * rarities[counts.indices[at]] : 0;
  for (let place = 0, to = 0; place < rows.length; place++) {
    const from = counts.offsets[rows[place]];
    const end = counts.offsets[rows[place] + 1];
    let squares = 0;
    for (let at = from; at < end; at++) squares += weightAt(at) * weightAt(at);
    const scale = 1 / Math.sqrt(squares);
    for (let at = from; at < end; at++) {
      if (!(weightAt(at) * scale > FAINT)) continue;
      indices[to] = counts.indices[at];
      values[to++] = weightAt(at) * scale;
    }
    offsets[place + 1] = to;
  }
  return {
    offsets,
    indices: indices.subarray(0, offsets[rows.length]),
    values: values.subarray(0, offsets[rows.length]),
  };
}

/** How many of `rows` hold each of the `features` columns of `counts`. */
export function usesAmong(counts: Rows, rows: Uint32Array, features: number): Uint32Array {
  const uses = new Uint32Array(features);
  addUses(counts, rows, uses, new Uint32Array(features));
  return uses;
}

export function buildLibrary(
  examples: Examples,
  counts: SparseRows,
  rows: Uint32Array,
  uses: Uint32Array,
): Library {
  const rarities = raritiesOf(uses.subarray(0, examples.termCount), rows.length);
  return {
    times: Float64Array.from(rows, (row) => examples.times[row]),
    tags: selectLists(examples.tags, rows),
    rarities,
    postings: transpose(tellingWords(counts, rows, rarities), examples.termCount),
  };
}

/** The middle one of the examples at a time, or else the next. A time outside their period counts as its nearer end. */
export function placeInTime(times: Float64Array, time: number): number {
  const within = Math.max(times[0], Math.min(time, times[times.length - 1]));
  const first = firstAtLeast(times, within, 0, times.length);
  return times[first] > within ? first : (first + firstAtLeast(times, within + 1, first, times.length)) >>> 1;
}
