import { scaleUtc, type ScaleTime } from 'd3';
import type { TimeRange } from '../engine/summaries/series';

export type TimeScale = ScaleTime<number, number>;

export function timeScale(range: TimeRange, left: number, right: number): TimeScale {
  return scaleUtc().domain(range).range([left, right]).clamp(true);
}

const LEAST_HEIGHT = 1.5;

/** Bars standing on `baseline`, as one path: far lighter than an element for each. */
export function barsPath(ranges: TimeRange[], heights: number[], x: TimeScale, baseline: number): string {
  return ranges
    .map(([start, end], bin) => {
      if (heights[bin] <= 0) return '';
      const room = x(end) - x(start);
      const width = room - Math.min(1, room / 5);
      const height = Math.max(heights[bin], LEAST_HEIGHT);
      return `M${x(start).toFixed(1)},${baseline}v${(-height).toFixed(1)}h${width.toFixed(1)}V${baseline}z`;
    })
    .join('');
}

/** Heights in pixels, with the largest value at `tallest`. */
export function scaledTo(tallest: number, values: number[]): number[] {
  const most = Math.max(...values) || 1;
  return values.map((value) => (tallest * value) / most);
}
