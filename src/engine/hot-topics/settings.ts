import type { TimeUnit } from '../corpus/clock';
import { DEFAULT_SEED } from '../numbers/random';
import { DEFAULT_METHOD } from './detector-list';

/** How SR's link threshold τ is set. */
export type Threshold =
  | { rule: 'auto' }
  | { rule: 'number'; value: number }
  /** Two documents this alike, this share of the period apart, are just not linked. */
  | { rule: 'paper'; alike: number; apart: number };

export const PAPER_RULE = { rule: 'paper', alike: 0.8, apart: 1 / 6 } as const satisfies Threshold;

/** Never below 0, since a link's weight must be positive. */
export function paperTau({ alike, apart }: { alike: number; apart: number }): number {
  return Math.max(alike + Math.log(1 - apart), 0);
}

export const MOST_TOPICS = 100_000;

export interface TopicSettings {
  method: string;
  /** Unset, the method decides how many topics to give. */
  count?: number;
  tau: Threshold;
  timeUnit?: TimeUnit;
  seed: number;
}

export const defaultTopicSettings: TopicSettings = {
  method: DEFAULT_METHOD,
  tau: { rule: 'auto' },
  seed: DEFAULT_SEED,
};
