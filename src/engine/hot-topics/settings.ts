import type { TimeUnit } from '../corpus/clock';
import { DEFAULT_SEED } from '../numbers/random';

/** How SR's link threshold τ is set. */
export type Threshold =
  | { rule: 'auto' }
  | { rule: 'number'; value: number }
  /** Two documents this alike, this share of the period apart, are just not linked. */
  | { rule: 'paper'; alike: number; apart: number };

export interface TopicSettings {
  method: string;
  /** Unset, the method decides how many topics to give. */
  count?: number;
  tau: Threshold;
  timeUnit?: TimeUnit;
  seed: number;
}

export const defaultTopicSettings: TopicSettings = {
  method: 'sr',
  tau: { rule: 'auto' },
  seed: DEFAULT_SEED,
};
