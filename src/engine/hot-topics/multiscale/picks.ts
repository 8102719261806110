import { countBelow } from '../../numbers/count-below';
import { Heap } from '../../numbers/heap';
import { everyIndex } from '../../numbers/sparse-rows';
import { Chosen, isPart } from './chosen';
import type { Pool } from './pool';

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
const ROWS_A_LOOK = 32;

/** The candidates that are worth listing, best first: each pick lowers the merit of those that overlap it. */
export function pickTopics(pool: Pool, size: number): Uint32Array[] {
  const { length } = pool.merits;
  const chosen = new Chosen(size);
  const pickMerits: number[] = [];
  const pickPlaces: number[] = [];
  // What each candidate has met in the picks before `unseen`, so that it looks at each pick once.
  const unseen = new Uint32Array(length);
  const likest = new Float64Array(length);
  const bestPart = new Float32Array(length).fill(-Infinity);
  const firstPart = new Uint32Array(length).fill(length);

  /** Most large candidates are mixed bags, and a look at a few of their rows finds a pick that shows it. */
  const isPlainlyMixed = (rows: Uint32Array, merit: number): boolean => {
    for (let at = 0; at < rows.length; at += ROWS_A_LOOK) {
      for (const pick of chosen.holdersOf(rows[at])) {
        if (pickMerits[pick] - merit <= WHOLE_MARGIN) continue;
        const part = chosen.sets[pick];
        if (part.length > ROWS_A_LOOK) continue;
        const shared = part.reduce((sum, row) => sum + +(rows[countBelow(rows, row)] === row), 0);
        if (isPart(part.length, rows.length, shared)) return true;
      }
    }
    return false;
  };

  const appraise = (candidate: number, rows: Uint32Array): number => {
    const merit = pool.merits[candidate];
    const own = rows.length;
    if (own >= 4 * ROWS_A_LOOK && isPlainlyMixed(rows, merit)) return -Infinity;
    const { inLarger, inSmaller } = chosen.overlaps(rows, unseen[candidate], (pick, pickSize, shared) => {
      likest[candidate] = Math.max(likest[candidate], shared / (own + pickSize - shared));
      if (!isPart(pickSize, own, shared)) return;
      firstPart[candidate] = Math.min(firstPart[candidate], pickPlaces[pick]);
      bestPart[candidate] = Math.max(
        bestPart[candidate],
        own < WHOLE_RATIO * pickSize ? Infinity : pickMerits[pick],
      );
    });
    unseen[candidate] = chosen.sets.length;
    if (likest[candidate] > MOST_ALIKE || bestPart[candidate] - merit > WHOLE_MARGIN) return -Infinity;
    const cost = (COST_AS_A_PART * inLarger + COST_AS_A_WHOLE * inSmaller) / own;
    return Math.fround(merit - COST_OF_LIKENESS * likest[candidate] - cost);
  };

  // A merit in the queue may be out of date, so the best one is worked out again before it is trusted.
  const merits = pool.merits.slice();
  const byMerit = (a: number, b: number): number => merits[b] - merits[a] || a - b;
  // Candidates join the queue only when their turn is near, which keeps it small.
  const waiting = everyIndex(length).sort(byMerit);
  const queue = new Heap(byMerit);
  if (length > 0) queue.push(waiting[0]);
  for (let candidate, joined = 1; (candidate = queue.pop()) !== undefined;) {
    if (candidate === waiting[joined - 1] && joined < length) queue.push(waiting[joined++]);
    const rows = pool.rowsOf(candidate);
    const merit = appraise(candidate, rows);
    if (merit === -Infinity) continue;
    if (merit < merits[candidate] - (rows.length >= HUGE.rows ? HUGE.nudge : 0)) {
      merits[candidate] = merit;
      queue.push(candidate);
      continue;
    }
    pickMerits.push(pool.merits[candidate]);
    pickPlaces.push(Math.min(firstPart[candidate], chosen.sets.length));
    chosen.add(rows);
  }
  const { sets } = chosen;
  const order = everyIndex(sets.length).sort(
    (a, b) => pickPlaces[a] - pickPlaces[b] || sets[b].length - sets[a].length || a - b,
  );
  return Array.from(order, (pick) => sets[pick]);
}
