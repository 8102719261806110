import type { TimeScale } from './time-curves';
import type { TermUse } from './relevance';
import type { TimeRange } from '../summaries/series';

export interface NamedUse extends Omit<TermUse, 'term'> {
  name: string;
}

export interface Theme {
  /** Its number in the model, which stays the same as the sweeps go on. */
  id: number;
  label: string;
  /** Its part of all the words. */
  share: number;
  /** A list for each step of `DISTINCTIVENESS`. */
  words: NamedUse[][];
  tags: NamedUse[];
  psi: [number, number];
  /** When the first tenth, half and nine tenths of its words had been written. Absent if it has none. */
  period?: { start: number; middle: number; end: number };
  coherence: number;
  /** Its words in each of the overview's bins. */
  counts: number[];
}

/** All that the stream graph shows. */
export interface ThemeStream {
  themes: Pick<Theme, 'id' | 'label' | 'share' | 'period' | 'counts'>[];
  bins: TimeRange[];
}

/** A model as people read it, small enough for the page. It is plain JSON. */
export interface ThemeOverview {
  /** Earliest first, and empty ones last. */
  themes: Theme[];
  bins: TimeRange[];
  scale: TimeScale;
  tokens: number;
  /** The sweeps done so far. */
  sweeps: number;
  threads: number;
  logLikelihoodPerToken: number;
}
