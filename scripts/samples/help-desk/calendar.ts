import { DAY } from '../../../src/engine/corpus/clock.ts';
import type { Random } from '../../../src/engine/numbers/random.ts';

/** How busy the desk is, as a share of its peak: from Sunday, and from midnight. */
const BY_WEEKDAY = [0.45, 1, 0.95, 0.9, 0.85, 0.8, 0.55];
const BY_HOUR = [
  0.12, 0.06, 0.03, 0.02, 0.03, 0.06, 0.15, 0.35, 0.65, 0.95, 1, 0.95, 0.85, 0.85, 0.8, 0.75, 0.7, 0.65, 0.7,
  0.75, 0.7, 0.55, 0.4, 0.22,
];

/** An exponential decay over [0, 1), which ends at e^-rate of its first height. */
function decay(rate: number, random: Random): number {
  return -Math.log(1 - random() * (1 - Math.exp(-rate))) / rate;
}

/** Each draws how far through its period a ticket arrives. */
const SHAPES = {
  steady: (random: Random): number => random(),
  spike: (random: Random): number => decay(4, random),
  wave: (random: Random): number => (random() + random()) / 2,
  growing: (random: Random): number => 1 - decay(3, random),
};

export interface Period {
  shape: keyof typeof SHAPES;
  /** The first day, as YYYY-MM-DD. */
  from: string;
  days: number;
}

export const ALL_YEAR: Period = { shape: 'steady', from: '2025-01-01', days: 365 };

/** Draws a time on the desk's own clock, in milliseconds as if that clock showed UTC. */
export function drawTime({ shape, from, days }: Period, random: Random): number {
  for (;;) {
    const time = new Date(Date.parse(from) + SHAPES[shape](random) * days * DAY);
    if (random() < BY_WEEKDAY[time.getUTCDay()] * BY_HOUR[time.getUTCHours()]) return time.getTime();
  }
}
