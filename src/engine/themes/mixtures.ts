import { rowCount, type SparseRows } from '../numbers/sparse-rows';
import { largestFirst } from './largest-first';

export interface ThemeShare {
  id: number;
  share: number;
}

/** The share from which a document, or a hot topic, belongs to a theme. */
export const BELONGING = 0.25;
// Counted as that many words of other themes, so that a two-word text doesn't lead every list.
const DOUBT = 10;
const GRADES = 10_000;

/** How the words of some documents divide among the themes, largest first. */
export function mixtureOf({ offsets, indices, values }: SparseRows, documents: Uint32Array): ThemeShare[] {
  const counts: number[] = [];
  let total = 0;
  for (const document of documents) {
    for (let at = offsets[document]; at < offsets[document + 1]; at++) {
      counts[indices[at]] = (counts[indices[at]] ?? 0) + values[at];
      total += values[at];
    }
  }
  return counts.flatMap((count, id) => ({ id, share: count / total })).toSorted((a, b) => b.share - a.share);
}

/** The documents that belong to a theme or have no larger one, most typical first. */
export function documentsOfTheme(counts: SparseRows, id: number): Uint32Array {
  const { offsets, indices, values } = counts;
  const members: number[] = [];
  const grades: number[] = [];
  for (let document = 0; document < rowCount(counts); document++) {
    let [own, largest, length] = [0, 0, 0];
    for (let at = offsets[document]; at < offsets[document + 1]; at++) {
      if (indices[at] === id) own = values[at];
      largest = Math.max(largest, values[at]);
      length += values[at];
    }
    if (own === 0 || own < Math.min(largest, BELONGING * length)) continue;
    members.push(document);
    grades.push((GRADES * own) / (length + DOUBT));
  }
  return largestFirst(Uint32Array.from(grades)).map((at) => members[at]);
}
