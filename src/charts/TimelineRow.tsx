import { memo, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import type { TimeFrame } from '../engine/summaries/corpus-summary';
import type { Series, TimeRange } from '../engine/summaries/series';
import { chartText } from '../messages/charts';
import { useText } from '../messages/use-text';
import { barsPath, scaledTo, type TimeScale } from './bars';
import { binValues, formatMeasure, type Bins, type Measure } from './calendar-bins';
import { fitText, textWidth } from './fit-text';
import { onActivate } from './keys';
import type { TimelineColumns } from './timeline-columns';

export interface TimelineItem {
  id: string;
  rank?: number;
  label: string;
  /** A second line, such as the period and the size. */
  detail: string;
  colour: string;
  series: Series;
  period?: TimeRange;
  rising?: boolean;
  isNew?: boolean;
  pinned?: boolean;
  dimmed?: boolean;
  /** How many levels down a tree it stands. */
  depth?: number;
  parts?: { count: number; open: boolean };
}

/** What all the rows of one timeline share. */
export interface RowStage extends TimelineColumns {
  frame: TimeFrame;
  x: TimeScale;
  bins: Bins;
  measure: Measure;
  height: number;
  onSelect(this: void, id: string, bin?: TimeRange): void;
  onFold?(this: void, id: string): void;
  onPoint(this: void, pointed?: { id: string; bin: number }): void;
}

interface Props {
  item: TimelineItem;
  top: number;
  stage: RowStage;
  selected: boolean;
  selectedBin?: TimeRange;
  /** Only one row is a tab stop; the arrow keys reach the rest. */
  tabStop: boolean;
}

const BARS_HEIGHT = 28;
const RANK_WIDTH = 32;
const INDENT = 14;
const FOLD_WIDTH = 40;
const REACH = 8;

/** Where a label of this width can start beside the peak bar, clear of the other tall ones. */
function freeSpotNear(
  peak: number,
  width: number,
  heights: number[],
  { x, bins, left, right }: RowStage,
): number | undefined {
  const tall = bins.ranges
    .filter((_, bin) => heights[bin] > BARS_HEIGHT - 10)
    .map(([start, end]) => [x(start), x(end)]);
  const away = (spot: number): number => Math.abs(spot + width / 2 - x(bins.ranges[peak][0]) - 4);
  return tall
    .flatMap(([start, end]) => [end + 2, start - 3 - width])
    .toSorted((a, b) => away(a) - away(b))
    .find(
      (spot) =>
        spot >= left &&
        spot + width <= right &&
        tall.every(([start, end]) => end <= spot || start >= spot + width),
    );
}

function Row({ item, top, stage, selected, selectedBin, tabStop }: Props): ReactNode {
  const text = useText(chartText);
  const { frame, x, bins, measure, height, left, right, stacked, onSelect, onFold, onPoint } = stage;
  const values = binValues(item.series, bins, measure, frame.volume);
  const heights = scaledTo(BARS_HEIGHT, values);
  const filled = values.flatMap((value, bin) => (value > 0 ? [bin] : []));
  const baseline = height - 7;
  const indent = RANK_WIDTH + INDENT * Math.min(item.depth ?? 0, 3);
  const labelEnd = (stacked ? right : left) - 8 - (item.parts ? FOLD_WIDTH : 0);
  const badges = [
    item.pinned && `★ ${text.pinned}`,
    item.isNew && text.isNew,
    item.rising && `▲ ${text.rising}`,
    item.dimmed && text.hidden,
  ]
    .flatMap((badge) => (badge ? [`${badge}  `] : []))
    .join('');

  const peak = values.indexOf(Math.max(...values));
  const peakLabel = formatMeasure(values[peak], measure);
  const peakLabelX = freeSpotNear(peak, textWidth(peakLabel), heights, stage);

  const binAt = (event: MouseEvent<SVGGElement>): number | undefined => {
    const { left: originX, top: originY } = event.currentTarget.firstElementChild!.getBoundingClientRect();
    const across = event.clientX - originX;
    if (across < left || event.clientY - originY < baseline - BARS_HEIGHT - 6) return undefined;
    const distance = (bin: number): number =>
      Math.max(x(bins.ranges[bin][0]) - across, across - x(bins.ranges[bin][1]));
    return filled.filter((bin) => distance(bin) < REACH).toSorted((a, b) => distance(a) - distance(b))[0];
  };
  const choose = (bin?: number): void => onSelect(item.id, bin === undefined ? undefined : bins.ranges[bin]);
  const point = (bin?: number): void => onPoint(bin === undefined ? undefined : { id: item.id, bin });
  const onKeyDown = (event: KeyboardEvent): void => {
    onActivate(event, choose);
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    const next =
      event.key === 'ArrowRight'
        ? filled.find((bin) => !selectedBin || bins.ranges[bin][0] > selectedBin[0])
        : filled.findLast((bin) => !selectedBin || bins.ranges[bin][0] < selectedBin[0]);
    choose(next);
    point(next);
  };

  return (
    <g transform={`translate(0,${top})`}>
      <g
        className="timeline-row"
        role="button"
        aria-pressed={selected}
        tabIndex={tabStop ? 0 : -1}
        onClick={(event) => choose(binAt(event))}
        onMouseMove={(event) => point(binAt(event))}
        onMouseLeave={() => point()}
        onBlur={() => point()}
        onKeyDown={onKeyDown}
        aria-label={`${item.label}. ${badges}${item.detail}`}
      >
        <rect className="backdrop" x={1} y={1} width={right + 2} height={height - 2} rx={6} />
        <text x={indent - 8} y={20} textAnchor="end">
          {item.rank}
        </text>
        <text className="strong" x={indent} y={20}>
          <title>{item.label}</title>
          {fitText(item.label, labelEnd - indent, 'strong')}
        </text>
        <text x={indent} y={36}>
          <tspan className="accent">{badges}</tspan>
          {fitText(item.detail, (stacked ? right : left) - 8 - indent - 1.1 * textWidth(badges))}
        </text>
        <line className="rule" x1={left} x2={right} y1={baseline} y2={baseline} />
        {item.period && (
          <rect
            x={x(item.period[0])}
            y={baseline - BARS_HEIGHT - 2}
            width={x(item.period[1]) - x(item.period[0])}
            height={BARS_HEIGHT + 2}
            fill={item.colour}
            opacity={0.12}
          />
        )}
        <path
          d={barsPath(bins.ranges, heights, x, baseline)}
          fill={item.colour}
          opacity={item.dimmed ? 0.35 : undefined}
        />
        {selectedBin && (
          <rect
            x={x(selectedBin[0]) - 1}
            y={baseline - BARS_HEIGHT - 3}
            width={x(selectedBin[1]) - x(selectedBin[0]) + 1}
            height={BARS_HEIGHT + 5}
            fill="none"
            stroke="var(--ink)"
          />
        )}
        {filled.length > 0 && peakLabelX !== undefined && (
          <text className="halo" x={peakLabelX} y={baseline - BARS_HEIGHT + 8}>
            {peakLabel}
          </text>
        )}
      </g>
      {item.parts && onFold && (
        <g
          className="timeline-fold"
          role="button"
          aria-label={text.unfold(item.parts.count, item.label)}
          aria-expanded={item.parts.open}
          tabIndex={tabStop ? 0 : -1}
          transform={`translate(${labelEnd + 2},3)`}
          onClick={() => onFold(item.id)}
          onKeyDown={(event) => onActivate(event, () => onFold(item.id))}
        >
          <rect className="backdrop" width={FOLD_WIDTH} height={24} rx={6} />
          <text x={22} y={16.5} textAnchor="end">
            {item.parts.count}
          </text>
          <path d={item.parts.open ? 'M26 14l4-4 4 4' : 'M26 10l4 4 4-4'} />
        </g>
      )}
    </g>
  );
}

export const TimelineRow = memo(Row);
