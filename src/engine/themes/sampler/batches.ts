import { integersAt, type Kernel, type Machine } from './kernel';
import type { Part, Plan } from './plan';

/** The first of a batch's runs in a block; there is one for each kind of token. */
export function runOf({ batches, kinds }: Plan, block: number, batch: number): number {
  return (block * batches + batch) * kinds;
}

export function runCount(plan: Plan): number {
  return runOf(plan, plan.parts.length, 0);
}

export function boundsOf(machine: Machine, plan: Plan): Int32Array {
  return integersAt(machine, plan.bounds, runCount(plan) + 1);
}

/** The address at which the batch keeps its counts between rounds; 0 if it keeps none. */
export function tallyOf(plan: Plan, { firstBatch, talliedBatches, tallies }: Part, batch: number): number {
  return batch - firstBatch < talliedBatches ? tallies + (batch - firstBatch) * plan.tallyBytes : 0;
}

export function countBatch(
  kernel: Kernel,
  plan: Plan,
  bounds: Int32Array,
  slots: number,
  batch: number,
): void {
  kernel.clearCounts(slots, 4 * plan.themes);
  for (let block = 0; block < plan.parts.length; block++) {
    kernel.countTokens(slots, bounds[runOf(plan, block, batch)], bounds[runOf(plan, block, batch + 1)]);
  }
}
