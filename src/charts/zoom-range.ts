import type { TimeFrame } from '../engine/summaries/corpus-summary';
import type { TimeRange } from '../engine/summaries/series';
import { finestBin } from './calendar-bins';

const FEWEST_BINS = 4;

/** A range of this length from `start`, moved to lie within the corpus. Unset if it is the whole corpus. */
function within(frame: TimeFrame, start: number, length: number): TimeRange | undefined {
  const [first, last] = frame.extent;
  if (length >= last - first) return undefined;
  const from = Math.min(Math.max(start, first), last - length);
  return [from, from + length];
}

/** The range made `factor` times as long, keeping still the point `anchor` of the way along it. */
export function zoomRange(
  frame: TimeFrame,
  range: TimeRange | undefined,
  factor: number,
  anchor: number = 0.5,
): TimeRange | undefined {
  const [start, end] = range ?? frame.extent;
  const length = Math.max(factor * (end - start), FEWEST_BINS * finestBin(frame));
  return within(frame, start + anchor * (end - start - length), length);
}

/** The range moved by a share of its length. */
export function panRange(frame: TimeFrame, [start, end]: TimeRange, share: number): TimeRange | undefined {
  return within(frame, start + share * (end - start), end - start);
}
