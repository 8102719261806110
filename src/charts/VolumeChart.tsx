import { brushX, select, type D3BrushEvent } from 'd3';
import { useEffect, useEffectEvent, useMemo, useRef, type ReactNode } from 'react';
import type { TimeFrame } from '../engine/summaries/corpus-summary';
import type { TimeRange } from '../engine/summaries/series';
import { chartText } from '../messages/charts';
import { useText } from '../messages/use-text';
import { barsPath, scaledTo, timeScale, type TimeScale } from './bars';
import { binValues, calendarBins } from './calendar-bins';
import { TimeAxis } from './TimeAxis';
import { timelineColumns } from './timeline-columns';

interface Brushing {
  range?: TimeRange;
  onRange(this: void, range?: TimeRange): void;
}

const BARS_HEIGHT = 44;
const AXIS_HEIGHT = 22;

function Brush({ x, top, range, onRange }: Brushing & { x: TimeScale; top: number }): ReactNode {
  const group = useRef<SVGGElement>(null);
  const dragging = useRef(false);
  const [left, right] = x.range();
  const brush = useMemo(
    () =>
      brushX().extent([
        [left, top],
        [right, top + BARS_HEIGHT],
      ]),
    [left, right, top],
  );
  const onBrush = useEffectEvent(({ type, selection, sourceEvent }: D3BrushEvent<unknown>) => {
    if (!sourceEvent) return;
    dragging.current = type !== 'end';
    const [from, to] = (selection as [number, number] | null) ?? [0, 0];
    const brushed = [+x.invert(from), +x.invert(to)] as const;
    if (to - from < 2) {
      if (type === 'end') onRange(undefined);
    } else if (brushed[0] !== range?.[0] || brushed[1] !== range[1]) onRange(brushed);
  });
  useEffect(() => {
    select(group.current!).call(
      brush.on('start brush end', (event: D3BrushEvent<unknown>) => onBrush(event)),
    );
  }, [brush]);
  useEffect(() => {
    if (!dragging.current) brush.move(select(group.current!), range ? [x(range[0]), x(range[1])] : null);
  }, [brush, range, x]);
  return <g ref={group} />;
}

/** All the corpus's documents over time. With `brushing`, a drag across it chooses a range. */
export function VolumeChart({
  frame,
  width,
  brushing,
  isAlone = !brushing,
}: {
  frame: TimeFrame;
  width: number;
  brushing?: Brushing;
  /** No rows stand under it. */
  isAlone?: boolean;
}): ReactNode {
  const text = useText(chartText);
  const { left, right, stacked } = timelineColumns(width);
  const top = stacked ? 24 : 4;
  const baseline = top + BARS_HEIGHT;
  const x = useMemo(() => timeScale(frame.extent, left, right), [frame, left, right]);
  const { bins, bars } = useMemo(() => {
    const own = calendarBins(frame, frame.extent, right - left);
    const heights = scaledTo(BARS_HEIGHT - 2, binValues(frame.volume, own, 'count', frame.volume));
    return { bins: own, bars: barsPath(own.ranges, heights, x, baseline) };
  }, [frame, x, left, right, baseline]);
  // Until a range is brushed, the axis of the rows below serves both.
  const hasAxis = isAlone || brushing?.range !== undefined;
  const title = `${text.allDocuments}, ${text.per[bins.size]}`;
  return (
    <svg
      className="chart"
      width={width}
      height={baseline + (hasAxis ? AXIS_HEIGHT : 0)}
      role="img"
      aria-label={title}
    >
      <text className="strong" x={4} y={stacked ? 16 : 24}>
        {text.allDocuments}
      </text>
      {brushing && (
        <text
          className="screen-only"
          x={stacked ? right : 4}
          y={stacked ? 16 : 42}
          textAnchor={stacked ? 'end' : 'start'}
        >
          {text.brushHint}
        </text>
      )}
      <path d={bars} fill="var(--neutral-mark)" />
      {hasAxis && <TimeAxis x={x} y={baseline} precision={frame.precision} />}
      {brushing && <Brush x={x} top={top} {...brushing} />}
    </svg>
  );
}
