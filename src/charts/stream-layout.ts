import { greatest } from 'd3';
import type { TimeRange } from '../engine/summaries/series';
import type { Measure } from './calendar-bins';

/** A band at one place, in pixels. */
export interface Slice {
  x: number;
  low: number;
  high: number;
}

/**
 * Stacks each layer's counts: to the full height as shares, else about a middle line.
 * A bin that holds nothing has no shares, so the bands pass over it.
 */
export function stackStream(
  layers: number[][],
  bins: TimeRange[],
  measure: Measure,
  x: (time: number) => number,
  height: number,
): Slice[][] {
  const totals = bins.map((_, bin) => layers.reduce((sum, counts) => sum + counts[bin], 0));
  const largest = Math.max(...totals);
  const bands = layers.map((): Slice[] => []);
  bins.forEach(([start, end], bin) => {
    const whole = measure === 'share' ? totals[bin] : largest;
    if (whole === 0) return;
    const middle = (x(start) + x(end)) / 2;
    const places = [...(bin === 0 ? [x(start)] : []), middle, ...(bin === bins.length - 1 ? [x(end)] : [])];
    let high = (height * (1 - totals[bin] / whole)) / 2;
    layers.forEach((counts, layer) => {
      const low = high;
      high += (height * counts[bin]) / whole;
      for (const place of places) bands[layer].push({ x: place, low, high });
    });
  });
  return bands;
}

/** The band where `curveBasis` really draws it. */
function asDrawn(band: Slice[]): Slice[] {
  return band.map((slice, at) => {
    const [before, after] = [band[at - 1] ?? slice, band[at + 1] ?? slice];
    const blend = (edge: 'low' | 'high'): number => (before[edge] + 4 * slice[edge] + after[edge]) / 6;
    return { x: slice.x, low: blend('low'), high: blend('high') };
  });
}

/** The middle of a label, and its slope in degrees. */
export interface LabelPlace {
  x: number;
  y: number;
  angle: number;
  /** The band's thickness around it. */
  room: number;
}

export const LABEL_HEIGHT = 11;
const ANGLES = [0, -12, 12, -24, 24, -36, 36];

function roomiestAt(slices: Slice[], width: number, angle: number): LabelPlace | undefined {
  const [slope, cosine] = [Math.tan, Math.cos].map((of) => of((angle * Math.PI) / 180));
  let best: LabelPlace | undefined;
  let room = LABEL_HEIGHT / cosine;
  slices.forEach((first, from) => {
    let { low, high } = first;
    for (let at = from + 1; at < slices.length && high - low > room; at++) {
      const run = slices[at].x - first.x;
      low = Math.max(low, slices[at].low - slope * run);
      high = Math.min(high, slices[at].high - slope * run);
      if (run < width * cosine || high - low <= room) continue;
      room = high - low;
      best = { x: first.x + run / 2, y: (low + high + slope * run) / 2, angle, room: room * cosine };
    }
  });
  return best;
}

/** Where a label of the given width lies inside a band with most room, if it fits anywhere. */
export function placeLabel(band: Slice[], width: number): LabelPlace | undefined {
  const slices = asDrawn(band);
  // Level reads best, so a tilt has to win a good deal of room.
  return greatest(
    ANGLES.flatMap((angle) => roomiestAt(slices, width, angle) ?? []),
    ({ room, angle }) => room * (1 - Math.abs(angle) / 60),
  );
}
