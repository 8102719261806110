import { offsetsOf, type SparseRows } from '../numbers/sparse-rows';
import { shares, type Context } from '../runtime/task';
import earlierLinks from './earlier-links.task';
import type { TimedVectors } from './link-search';

/** With fewer words than this, another thread costs more than it saves. */
const ENTRIES_A_THREAD = 100_000;

/** Both directions of each link, in rising order however the rows were shared out. */
function symmetric(parts: SparseRows[], size: number): SparseRows {
  const degrees = new Uint32Array(size);
  parts.forEach(({ offsets, indices }, part) => {
    for (let row = part, at = 0; row < size; row += parts.length, at++)
      degrees[row] += offsets[at + 1] - offsets[at];
    for (let at = 0; at < indices.length; at++) degrees[indices[at]]++;
  });
  const offsets = offsetsOf(degrees);
  const indices = new Uint32Array(offsets[size]);
  const values = new Float32Array(offsets[size]);
  const next = offsets.slice();
  for (let row = 0; row < size; row++) {
    const earlier = parts[row % parts.length];
    const place = Math.floor(row / parts.length);
    for (let at = earlier.offsets[place], end = earlier.offsets[place + 1]; at < end; at++) {
      const other = earlier.indices[at];
      const forth = next[row]++;
      const back = next[other]++;
      indices[forth] = other;
      indices[back] = row;
      values[forth] = values[back] = earlier.values[at];
    }
  }
  return { offsets, indices, values };
}

/** The paper's network: a link of weight cosine + log(1 − |Δt| / T) wherever that passes τ. */
export async function documentNetwork(
  documents: TimedVectors,
  tau: number,
  context: Context,
): Promise<SparseRows> {
  const threads = Math.min(
    context.threads,
    Math.floor(documents.vectors.indices.length / ENTRIES_A_THREAD) + 1,
  );
  return symmetric(
    await context.spread(earlierLinks, shares({ documents, tau }, threads)),
    documents.steps.length,
  );
}
