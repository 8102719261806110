import { Chosen, isPart } from './chosen';
import type { Candidate } from './pool';

/** No two topics have a larger Jaccard. */
const MOST_ALIKE = 0.5;
/** What a candidate's merit loses, in logs: for a Jaccard of 1 with a pick, for lying in larger picks, and in smaller ones. */
const COST_OF_LIKENESS = 2;
const COST_AS_A_PART = 0.45;
const COST_AS_A_WHOLE = 2;
/**
 * A set that holds an earlier pick is mostly a mixed bag around it, and is passed over. But a tight knot
 * must not cost us the event that it lies in: a set this many times its size, with a merit within this
 * margin, is listed, and ahead of it.
 */
const WHOLE_RATIO = 8;
const WHOLE_MARGIN = 0.7;
/** Nearly every pick nudges a huge candidate, which is dear to appraise, so it keeps its turn after a nudge. */
const HUGE = { rows: 3000, nudge: 0.05 };

/** The candidates that are worth listing, best first: each pick lowers the merit of those that overlap it. */
export function pickTopics(pool: Candidate[], size: number): Uint32Array[] {
  const chosen = new Chosen(size);
  const picks: (Candidate & { place: number })[] = [];
  const largestHolder = new Uint32Array(size);

  const appraise = ({ rows, merit }: Candidate): { merit: number; place: number } => {
    let [likest, place, bestPart] = [0, picks.length, -Infinity];
    chosen.overlaps(rows, (set, shared) => {
      const pick = picks[set];
      likest = Math.max(likest, shared / (rows.length + pick.rows.length - shared));
      if (!isPart(pick.rows, rows, shared)) return;
      place = Math.min(place, pick.place);
      bestPart = Math.max(bestPart, rows.length < WHOLE_RATIO * pick.rows.length ? Infinity : pick.merit);
    });
    if (likest > MOST_ALIKE || bestPart - merit > WHOLE_MARGIN) return { merit: -Infinity, place };
    let cost = 0;
    for (let at = 0; at < rows.length; at++) {
      const holder = largestHolder[rows[at]];
      if (holder > 0) cost += holder >= rows.length ? COST_AS_A_PART : COST_AS_A_WHOLE;
    }
    return { merit: Math.fround(merit - COST_OF_LIKENESS * likest - cost / rows.length), place };
  };

  // A merit in the heap may be out of date, so the top one is worked out again before it is trusted.
  const merits = Float32Array.from(pool, ({ merit }) => merit);
  const heap = Uint32Array.from(pool.keys()).sort((a, b) => merits[b] - merits[a] || a - b);
  for (let length = heap.length; length > 0; sinkTop(heap, length, merits)) {
    const candidate = pool[heap[0]];
    const { merit, place } = appraise(candidate);
    const slack = candidate.rows.length >= HUGE.rows ? HUGE.nudge : 0;
    if (merit > -Infinity && merit < merits[heap[0]] - slack) {
      merits[heap[0]] = merit;
      continue;
    }
    heap[0] = heap[--length];
    if (merit === -Infinity) continue;
    const { rows } = candidate;
    picks.push({ ...candidate, place });
    chosen.add(rows);
    for (const row of rows) largestHolder[row] = Math.max(largestHolder[row], rows.length);
  }
  return picks.toSorted((a, b) => a.place - b.place || b.rows.length - a.rows.length).map(({ rows }) => rows);
}

function sinkTop(heap: Uint32Array, length: number, merits: Float32Array): void {
  const top = heap[0];
  let at = 0;
  for (let child = 1; child < length; at = child, child = 2 * at + 1) {
    if (child + 1 < length && merits[heap[child + 1]] > merits[heap[child]]) child++;
    if (merits[heap[child]] <= merits[top]) break;
    heap[at] = heap[child];
  }
  heap[at] = top;
}
