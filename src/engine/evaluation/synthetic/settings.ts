import { DEFAULT_SEED } from '../../numbers/random';

export interface StreamDesign {
  /** How many topics are planted. */
  topics: number;
  /** The days that each one lasts. */
  period: number;
  /** How many topics form a group, whose periods may overlap. */
  together: number;
  /** The percentage of its period that a topic shares with the next of its group. */
  overlap: number;
  documents: number;
  /** Words in each document. */
  length: number;
  seed: number;
}

export type DesignNumber = Exclude<keyof StreamDesign, 'seed'>;

/** The least and the most of each whole number. */
export const DESIGN_LIMITS: Record<DesignNumber, [least: number, most: number]> = {
  topics: [2, 100],
  period: [1, 30],
  together: [1, 6],
  overlap: [0, 100],
  documents: [200, 50_000],
  length: [5, 500],
};

export const DESIGN_NUMBERS = Object.keys(DESIGN_LIMITS) as DesignNumber[];

export const STATES = [1, 2, 3, 4] as const;
export type State = (typeof STATES)[number];

/** The paper's four states. */
export const STATE_OVERLAPS: Record<State, Pick<StreamDesign, 'together' | 'overlap'>> = {
  1: { together: 1, overlap: 0 },
  2: { together: 2, overlap: 50 },
  3: { together: 2, overlap: 100 },
  4: { together: 3, overlap: 100 },
};

export function paperDesign(state: State, seed: number = DEFAULT_SEED): StreamDesign {
  return { topics: 24, period: 5, ...STATE_OVERLAPS[state], documents: 2695, length: 150, seed };
}
