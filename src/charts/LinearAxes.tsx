import type { ScaleLinear } from 'd3';
import type { ReactNode } from 'react';

export type LinearScale = ScaleLinear<number, number>;

export interface Axis {
  title: string;
  /** By default the data's own range; upwards, that is widened to round numbers. */
  domain?: [number, number];
  /** Ticks fall on whole numbers only. */
  whole?: boolean;
  /** In place of round numbers. */
  ticks?: number[];
  format?(this: void, value: number): string;
}

/** The room that the titles and the ticks' labels take above and under the plot. */
export const AXES_TOP = 28;
export const AXES_BOTTOM = 40;

export function formatOn({ format }: Axis, value: number): string {
  return format ? format(value) : value.toLocaleString('en');
}

export function ticksOn(axis: Axis, scale: LinearScale, spacing: number): number[] {
  const [from, to] = scale.range();
  const ticks = axis.ticks ?? scale.ticks(Math.max(2, Math.abs(to - from) / spacing));
  return axis.whole ? ticks.filter(Number.isInteger) : ticks;
}

export const Y_TICK_SPACING = 44;
const X_TICK_SPACING = 64;

/** Grid lines with their values at the left, ticks under the plot, and both titles, written level. */
export function LinearAxes(props: { x: LinearScale; y: LinearScale; across: Axis; up: Axis }): ReactNode {
  const { x, y, across, up } = props;
  const [left, right] = x.range();
  const [bottom] = y.range();
  return (
    <g aria-hidden="true">
      <text y={12}>{up.title}</text>
      {ticksOn(up, y, Y_TICK_SPACING).map((tick) => (
        <g key={tick} transform={`translate(0,${y(tick).toFixed(1)})`}>
          <line className="rule" x1={left} x2={right} />
          <text x={left - 6} y={4} textAnchor="end">
            {formatOn(up, tick)}
          </text>
        </g>
      ))}
      <line className="rule" x1={left} x2={right} y1={bottom} y2={bottom} />
      {ticksOn(across, x, X_TICK_SPACING).map((tick) => (
        <g key={tick} transform={`translate(${x(tick).toFixed(1)},${bottom})`}>
          <line className="rule" y2={5} />
          <text y={18} textAnchor="middle">
            {formatOn(across, tick)}
          </text>
        </g>
      ))}
      <text x={(left + right) / 2} y={bottom + 35} textAnchor="middle">
        {across.title}
      </text>
    </g>
  );
}
