import { columnCounts, rowCount, type SparseRows } from '../../numbers/sparse-rows';

/** A capitalised word without the endings that tell a place from its people. */
const NAME_ROOT = /^(\p{Lu}\p{Ll}{3,}?)(?:an|on|ese|ish|[aeiy])*$/u;

/**
 * The counts with "Lebanese" taken for "Lebanon" and "Iraqi" for "Iraq". Stemming keeps them apart,
 * and they are often all that two short reports of one event have in common.
 */
export function joinKin(
  counts: SparseRows,
  spellings: string[],
): { counts: SparseRows; frequencies: Uint32Array } {
  const firstWithRoot = new Map<string, number>();
  const heads = Uint32Array.from(spellings, (spelling, term) => {
    const root = NAME_ROOT.exec(spelling)?.[1];
    if (root === undefined) return term;
    if (!firstWithRoot.has(root)) firstWithRoot.set(root, term);
    return firstWithRoot.get(root)!;
  });
  const offsets = new Uint32Array(counts.offsets.length);
  const indices = new Uint32Array(counts.indices.length);
  const values = new Float32Array(indices.length);
  const after = new Uint32Array(heads.length);
  let length = 0;
  for (let row = 0; row < rowCount(counts); row++) {
    for (let at = counts.offsets[row]; at < counts.offsets[row + 1]; at++) {
      const term = heads[counts.indices[at]];
      if (after[term] <= offsets[row]) {
        indices[length++] = term;
        after[term] = length;
      }
      values[after[term] - 1] += counts.values[at];
    }
    offsets[row + 1] = length;
  }
  const joined = { offsets, indices: indices.subarray(0, length), values: values.subarray(0, length) };
  return { counts: joined, frequencies: columnCounts(joined, heads.length) };
}
