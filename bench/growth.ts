import { max, pairs } from 'd3';
import { startTable, written } from './harness/table';

export interface Cost {
  seconds: number;
  megabytes?: number;
  longestBlockMs?: number;
}

/** By host: for each of `SIZES`, each job's cost, if it has one there. */
export type Costs = Record<'Node' | 'Chromium', (Cost | undefined)[][]>;

export const SIZES = [1000, 10_000, 100_000];

/** The figures by size, and the most that one grew from a size to the next. */
function growing(figures: (number | undefined)[]): [string, number | undefined] {
  return [figures.map(written).join(' / '), max(pairs(figures, (less = NaN, more = NaN) => more / less))];
}

export function printGrowth(documents: string, jobs: string[], hosts: Costs): void {
  const print = startTable(`${SIZES.map(written).join(' / ')} ${documents}`, [
    'Feature', 'In', 'Seconds', 'Growth', 'Peak MB', 'Growth', 'Longest block, ms',
  ]); // prettier-ignore
  jobs.forEach((name, at) => {
    for (const [host, bySize] of Object.entries(hosts)) {
      const costs = bySize.flatMap((own) => own[at] ?? []);
      if (costs.length === 0) continue;
      print([
        name,
        host,
        ...growing(costs.map(({ seconds }) => seconds)),
        ...growing(costs.map(({ megabytes }) => megabytes)),
        max(costs, ({ longestBlockMs }) => longestBlockMs),
      ]);
    }
  });
}
