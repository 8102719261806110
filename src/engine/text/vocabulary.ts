import type { Rows, SparseRows } from '../numbers/sparse-rows';
import { sharedArray } from '../runtime/shared-array';
import type { Terms } from './terms';

export const UNKNOWN_TERM = -1;

export function termNumbers(stems: string[]): Map<string, number> {
  const numbers = new Map<string, number>();
  stems.forEach((stem, term) => numbers.set(stem, term));
  return numbers;
}

/** Each row's distinct terms, with their counts. */
function countTerms(tokens: Rows, termCount: number): SparseRows {
  const offsets = sharedArray(Uint32Array, tokens.offsets.length);
  const indices = sharedArray(Uint32Array, tokens.indices.length);
  const values = sharedArray(Float32Array, indices.length);
  const after = new Uint32Array(termCount);
  let length = 0;
  for (let row = 1; row < offsets.length; row++) {
    const start = length;
    for (let at = tokens.offsets[row - 1], end = tokens.offsets[row]; at < end; at++) {
      const term = tokens.indices[at];
      if (after[term] <= start) {
        indices[length++] = term;
        after[term] = length;
      }
      values[after[term] - 1]++;
    }
    offsets[row] = length;
  }
  return { offsets, indices: indices.subarray(0, length), values: values.subarray(0, length) };
}

/**
 * A corpus's documents in the terms of another vocabulary, less the words that it lacks.
 * Extract `terms` with that vocabulary's settings. For a single text, `wordSpans` is quicker.
 */
export function inVocabulary(
  terms: Terms,
  stems: string[],
): Pick<Terms, 'tokens' | 'titleLengths' | 'counts'> {
  const numbers = termNumbers(stems);
  const renumbered = Int32Array.from(terms.stems, (stem) => numbers.get(stem) ?? UNKNOWN_TERM);
  const source = terms.tokens;
  const offsets = sharedArray(Uint32Array, source.offsets.length);
  const indices = sharedArray(Uint32Array, source.indices.length);
  const titleLengths = sharedArray(Uint32Array, terms.titleLengths.length);
  let length = 0;
  for (let row = 0; row < titleLengths.length; row++) {
    const titleEnd = source.offsets[row] + terms.titleLengths[row];
    for (let at = source.offsets[row]; at < source.offsets[row + 1]; at++) {
      const term = renumbered[source.indices[at]];
      if (term === UNKNOWN_TERM) continue;
      indices[length++] = term;
      if (at < titleEnd) titleLengths[row]++;
    }
    offsets[row + 1] = length;
  }
  const tokens = { offsets, indices: indices.subarray(0, length) };
  return { tokens, titleLengths, counts: countTerms(tokens, stems.length) };
}
