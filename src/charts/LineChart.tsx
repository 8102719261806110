import { area, extent, least, line, scaleLinear } from 'd3';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { ChartTip } from './ChartBox';
import { dodge } from './dodge';
import { fitText, textWidth } from './fit-text';
import {
  AXES_BOTTOM,
  AXES_TOP,
  formatOn,
  LinearAxes,
  ticksOn,
  Y_TICK_SPACING,
  type Axis,
  type LinearScale,
} from './LinearAxes';

export interface LinePoint {
  x: number;
  y: number;
  /** The spread around `y`, drawn as a band. */
  low?: number;
  high?: number;
}

export interface Line {
  /** Written at the line's end. A chart's only line needs none. */
  label?: string;
  colour: string;
  /** In rising `x`. */
  points: LinePoint[];
  dashed?: boolean;
}

interface Props {
  label: string;
  width: number;
  height?: number;
  lines: Line[];
  across: Axis;
  up: Axis;
  /** A place on the horizontal axis to rule and name. */
  marker?: { x: number; label: string };
  /** Called with the `x` of the point nearest to a click. */
  onPick?(this: void, x: number): void;
  /** Further marks, on the chart's scales. */
  children?(this: void, x: LinearScale, y: LinearScale): ReactNode;
}

const LABEL_HEIGHT = 15;
const LABEL_INSET = 16;
const MOST_DOTS = 12;

/** The numbers behind a line chart: a row for each `x`, a column for each line. */
export function lineData({ lines, across, up }: Pick<Props, 'lines' | 'across' | 'up'>): {
  header: string[];
  rows: (string | number)[][];
} {
  const columns = lines.map(({ points }) => new Map(points.map(({ x, y }) => [x, y])));
  const places = new Set(columns.flatMap((column) => [...column.keys()]));
  return {
    header: [across.title, ...lines.map(({ label }) => label ?? up.title)],
    rows: [...places]
      .toSorted((a, b) => a - b)
      .map((x) => [x, ...columns.map((column) => column.get(x) ?? '')]),
  };
}

function rangeOf(values: number[]): [number, number] {
  const [low = 0, high = 1] = extent(values);
  return low < high ? [low, high] : [low - 1, high + 1];
}

/** Lines on linear axes, each named at its end. Put it in a `ChartBox`. */
export function LineChart(props: Props): ReactNode {
  const { label, width, height = 280, across, up, marker, onPick, children } = props;
  const [pointed, setPointed] = useState<number>();
  const lines = props.lines.filter(({ points }) => points.length > 0);
  const all = lines.flatMap(({ points }) => points);

  const bottom = height - AXES_BOTTOM;
  const y = scaleLinear(
    up.domain ?? rangeOf(all.flatMap((point) => [point.low ?? point.y, point.high ?? point.y])),
    [bottom, AXES_TOP],
  ).clamp(true);
  if (!up.domain) y.nice((bottom - AXES_TOP) / Y_TICK_SPACING);
  const left =
    12 + Math.max(0, ...ticksOn(up, y, Y_TICK_SPACING).map((tick) => textWidth(formatOn(up, tick))));
  const labelWidth = Math.min(
    0.3 * width,
    Math.max(0, ...lines.map((one) => textWidth(one.label ?? '') + 1)),
  );
  const right = width - LABEL_INSET - labelWidth - 1;
  const x = scaleLinear(across.domain ?? rangeOf(all.map((point) => point.x)), [left, right]);

  const path = line<LinePoint>(
    (point) => x(point.x),
    (point) => y(point.y),
  ).digits(1);
  const band = area<LinePoint>(
    (point) => x(point.x),
    (point) => y(point.low!),
    (point) => y(point.high!),
  )
    .defined(({ low }) => low !== undefined)
    .digits(1);
  const ends = lines.map(({ points }) => points.at(-1)!);
  const labelHeights = dodge(
    ends.map((end) => y(end.y)),
    LABEL_HEIGHT,
    AXES_TOP - 8,
    bottom,
  );

  const nearest = (event: MouseEvent<SVGSVGElement>): number | undefined => {
    const at = x.invert(event.clientX - event.currentTarget.getBoundingClientRect().left);
    return least(all, (point) => Math.abs(point.x - at))?.x;
  };
  const readings = lines
    .flatMap((one) => one.points.filter((point) => point.x === pointed).map((point) => ({ ...one, point })))
    .toSorted((a, b) => b.point.y - a.point.y);

  return (
    <div className="chart-box">
      {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- a shortcut: the figure's table and controls serve the keyboard */}
      <svg
        className="chart"
        width={width}
        height={height}
        role="group"
        aria-label={label}
        cursor={onPick && 'pointer'}
        onMouseMove={(event) => setPointed(nearest(event))}
        onMouseLeave={() => setPointed(undefined)}
        onClick={(event) => all.length > 0 && onPick?.(nearest(event)!)}
      >
        <LinearAxes x={x} y={y} across={across} up={up} />
        {lines.map(({ colour, points }, at) => (
          <path key={at} d={band(points) ?? ''} fill={colour} opacity={0.16} />
        ))}
        {marker && (
          <g transform={`translate(${x(marker.x).toFixed(1)},0)`}>
            <line y1={AXES_TOP} y2={bottom} stroke="var(--ink-soft)" strokeDasharray="3 3" />
            <text
              className="halo"
              x={x(marker.x) > (left + right) / 2 ? -5 : 5}
              y={bottom - 6}
              textAnchor={x(marker.x) > (left + right) / 2 ? 'end' : 'start'}
            >
              {marker.label}
            </text>
          </g>
        )}
        {lines.map(({ label: name, colour, points, dashed }, at) => (
          <g key={at} className="line" fill="none" stroke={colour} strokeWidth={2} strokeLinejoin="round">
            <path d={path(points)!} strokeDasharray={dashed ? '5 4' : undefined} />
            {points.length <= MOST_DOTS &&
              points.map((point) => (
                <circle key={point.x} cx={x(point.x)} cy={y(point.y)} r={2} fill={colour} />
              ))}
            {name && (
              <>
                <path
                  d={`M${x(ends[at].x)},${y(ends[at].y)}h2l8,${labelHeights[at] - y(ends[at].y)}h3`}
                  strokeWidth={1}
                />
                <text
                  x={x(ends[at].x) + LABEL_INSET}
                  y={labelHeights[at] + 4}
                  stroke="none"
                  style={{ fill: 'var(--ink)' }}
                >
                  {fitText(name, labelWidth)}
                </text>
              </>
            )}
          </g>
        ))}
        {children?.(x, y)}
        {readings.map(({ colour, point }, at) => (
          <circle
            key={at}
            cx={x(point.x)}
            cy={y(point.y)}
            r={4}
            fill={colour}
            stroke="var(--card)"
            pointerEvents="none"
          />
        ))}
      </svg>
      {readings.length > 0 && (
        <ChartTip x={x(pointed!)} y={bottom} width={width}>
          <strong>
            {across.title}: {formatOn(across, pointed!)}
          </strong>
          {readings.map(({ label: name = up.title, point }, at) => (
            <div key={at}>
              {name}: {formatOn(up, point.y)}
            </div>
          ))}
        </ChartTip>
      )}
    </div>
  );
}
