import type { StreamDesign } from './settings';

/** January to June. */
const PAPER_DAYS = 181;
const GENERAL_DAYS_BETWEEN_GROUPS = 1;

export interface Schedule {
  /** Each topic's first day, from 0. */
  starts: number[];
  /** The paper's half year, or longer if the topics need it. */
  days: number;
}

export function scheduleOf({ topics, period, together, overlap }: StreamDesign): Schedule {
  const offset = Math.ceil((period * (100 - overlap)) / 100);
  const groupDays = (together - 1) * offset + period + GENERAL_DAYS_BETWEEN_GROUPS;
  const starts = Array.from(
    { length: topics },
    (_, topic) => Math.floor(topic / together) * groupDays + (topic % together) * offset,
  );
  return { starts, days: Math.max(PAPER_DAYS, starts[topics - 1] + period + GENERAL_DAYS_BETWEEN_GROUPS) };
}
