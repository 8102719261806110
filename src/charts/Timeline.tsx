import {
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { isoDate } from '../engine/corpus/clock';
import { countWithin, type TimeRange } from '../engine/summaries/series';
import { chartText } from '../messages/charts';
import { formatPeriod } from '../messages/dates';
import { useLanguage, useText } from '../messages/use-text';
import { timeScale } from './bars';
import { binValues, calendarBins, formatMeasure, type Measure } from './calendar-bins';
import { ChartTip } from './ChartBox';
import { TimeAxis, timeTicks } from './TimeAxis';
import { timelineColumns } from './timeline-columns';
import { TimelineRow, type RowStage, type TimelineItem } from './TimelineRow';
import { useDrawnRows } from './use-drawn-rows';
import { zoomRange } from './zoom-range';

export interface TimelineSelection {
  id: string;
  bin?: TimeRange;
}

interface Props extends Pick<RowStage, 'frame' | 'onSelect' | 'onFold'> {
  label: string;
  width: number;
  items: TimelineItem[];
  measure?: Measure;
  range?: TimeRange;
  /** Called on a pinch, or on the wheel with Ctrl. */
  onRange?(this: void, range?: TimeRange): void;
  selection?: TimelineSelection;
}

const AXIS_HEIGHT = 24;
const TABLE_WIDTH = 400;

/** The numbers behind a timeline: a row for each bin, a column for each item. */
export function timelineData(
  {
    frame,
    items,
    range = frame.extent,
    measure = 'count',
  }: Pick<Props, 'frame' | 'items' | 'range' | 'measure'>,
  dateHeading: string,
): { header: string[]; rows: (string | number)[][] } {
  const bins = calendarBins(frame, range, TABLE_WIDTH);
  const columns = items.map(({ series }) => binValues(series, bins, measure, frame.volume));
  return {
    header: [dateHeading, ...items.map(({ label }) => label)],
    rows: bins.ranges.map(([start], bin) => [
      isoDate(start, { zoneMinutes: frame.zoneMinutes, precision: bins.precision }),
      ...columns.map((values) => values[bin]),
    ]),
  };
}

function moveFocus(event: KeyboardEvent<SVGSVGElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const rows = [...event.currentTarget.querySelectorAll<SVGGElement>('.timeline-row')];
  const current = rows.findIndex((row) => row.parentElement!.contains(document.activeElement));
  rows[current + step]?.focus();
}

/** One row of bars for each item, each scaled to its own peak, under a shared time axis. */
export function Timeline(props: Props): ReactNode {
  const { label, width, frame, items, measure = 'count', range = frame.extent, selection } = props;
  const { onRange, onSelect, onFold } = props;
  const text = useText(chartText);
  const language = useLanguage();
  const keysId = useId();
  const svg = useRef<SVGSVGElement>(null);
  const [pointed, onPoint] = useState<{ id: string; bin: number }>();

  const stage = useMemo((): RowStage => {
    const columns = timelineColumns(width);
    const x = timeScale(range, columns.left, columns.right);
    const bins = calendarBins(frame, range, columns.right - columns.left);
    return {
      ...columns,
      frame,
      x,
      bins,
      measure,
      height: columns.stacked ? 78 : 44,
      onSelect,
      onFold,
      onPoint,
    };
  }, [width, frame, range, measure, onSelect, onFold]);
  const { x, bins, left, right } = stage;
  const ticks = useMemo(() => timeTicks(x, frame.precision), [x, frame]);
  const { drawsAll, isDrawn } = useDrawnRows(svg, stage);

  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (!onRange || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const anchor = (event.clientX - svg.current!.getBoundingClientRect().left - left) / (right - left);
    const factor = 2 ** Math.max(-0.5, Math.min(0.5, event.deltaY / 100));
    onRange(zoomRange(frame, range, factor, Math.max(0, anchor)));
  });
  useEffect(() => {
    const controller = new AbortController();
    // React's own wheel listener is passive, and could not stop the page from zooming too.
    svg.current!.addEventListener('wheel', (event) => onWheel(event), {
      passive: false,
      signal: controller.signal,
    });
    return () => controller.abort();
  }, []);

  const topOf = (row: number): number => AXIS_HEIGHT + row * stage.height;
  const height = topOf(items.length);
  const tabStop = items.find(({ id }) => id === selection?.id) ?? items[0];
  const pointedRow = items.findIndex(({ id }) => id === pointed?.id);
  const pointedBin = pointed && pointedRow >= 0 ? bins.ranges[pointed.bin] : undefined;
  const pointedCount = pointedBin ? countWithin(items[pointedRow].series, pointedBin) : 0;

  return (
    <div className="chart-box">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- keys bubble up from its rows */}
      <svg
        data-partial={drawsAll ? undefined : ''}
        ref={svg}
        className="chart"
        width={width}
        height={height}
        role="group"
        aria-label={label}
        aria-describedby={keysId}
        onKeyDown={moveFocus}
      >
        <desc id={keysId}>{text.rowKeys}</desc>
        {!stage.stacked && (
          <>
            <text x={left - 10} y={16} textAnchor="end" aria-hidden="true">
              {text.per[bins.size]}
            </text>
            {ticks.map((tick) => (
              <line
                key={+tick}
                className="rule"
                strokeOpacity={0.6}
                x1={x(tick)}
                x2={x(tick)}
                y1={1}
                y2={height}
              />
            ))}
          </>
        )}
        <TimeAxis x={x} y={1} precision={frame.precision} />
        {items.map(
          (item, row) =>
            (isDrawn(topOf(row)) || item === tabStop) && (
              <TimelineRow
                key={item.id}
                item={item}
                top={topOf(row)}
                stage={stage}
                selected={item.id === selection?.id}
                selectedBin={item.id === selection?.id ? selection.bin : undefined}
                tabStop={item === tabStop}
              />
            ),
        )}
      </svg>
      {pointedBin && pointedCount > 0 && (
        <ChartTip x={x(pointedBin[0])} y={topOf(pointedRow + 1) - 34} width={width}>
          <strong>{formatPeriod(pointedBin[0], pointedBin[1] - 1, bins.precision, language)}</strong>
          {text.inBin(
            pointedCount,
            formatMeasure(pointedCount / countWithin(frame.volume, pointedBin), 'share'),
          )}
        </ChartTip>
      )}
    </div>
  );
}
