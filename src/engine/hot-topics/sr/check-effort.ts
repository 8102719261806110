import { refuseTopics } from '../problems';
import type { Stream } from '../stream';

/** Some ten minutes of one core. */
const MOST_COMPARISONS = 1e12;

/** Refuses a stream whose links would take too long to find: each word is compared between every two of its rows. */
export function checkEffort({ size, frequencies }: Pick<Stream, 'size' | 'frequencies'>): void {
  const comparisons = frequencies.reduce((sum, rows) => sum + (rows * (rows - 1)) / 2, 0);
  if (comparisons <= MOST_COMPARISONS) return;
  const fitting = size * Math.sqrt(MOST_COMPARISONS / comparisons);
  refuseTopics({ kind: 'too-many-comparisons', documents: size, fitting: 1000 * Math.floor(fitting / 1000) });
}
