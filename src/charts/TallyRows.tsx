import { max, sum } from 'd3';
import { useState, type MouseEvent, type ReactNode } from 'react';
import type { TimeFrame } from '../engine/summaries/corpus-summary';
import { countWithin, type Series, type TimeRange } from '../engine/summaries/series';
import { count } from '../messages/catalogue';
import { chartText } from '../messages/charts';
import { formatPeriod } from '../messages/dates';
import { judgingText } from '../messages/tag-judging';
import { useLanguage, useText } from '../messages/use-text';
import { barsPath, timeScale } from './bars';
import { calendarBins, type Bins } from './calendar-bins';
import { ChartTip } from './ChartBox';
import { textWidth } from './fit-text';
import { TimeAxis } from './TimeAxis';

export interface TallyLayer {
  /** A row's only layer needs none. */
  name?: string;
  series: Series;
  colour: string;
}

export interface TallyRow {
  label: string;
  /** Stacked from the baseline up. */
  layers: TallyLayer[];
}

interface Props {
  label: string;
  frame: TimeFrame;
  /** The first has a scale of its own; the rest share one. */
  rows: TallyRow[];
  width: number;
  onPick(this: void, row: number, bin: TimeRange): void;
}

const HEADING = 26;
const BARS = 46;
const ROW = HEADING + BARS;
const AXIS = 22;
/** Held-out uses are few, so bins are several times as wide as they could be. */
const COARSENESS = 3;

export function tallyBins(frame: TimeFrame, width: number): Bins {
  return calendarBins(frame, frame.extent, width / COARSENESS);
}

/** Rows of stacked counts over one time axis. Put it in a `ChartBox`. */
export function TallyRows({ label, frame, rows, width, onPick }: Props): ReactNode {
  const text = useText(judgingText);
  const { per } = useText(chartText);
  const language = useLanguage();
  const [pointed, setPointed] = useState<{ row: number; bin: number }>();
  const x = timeScale(frame.extent, 0, width);
  const { ranges, size, precision } = tallyBins(frame, width);
  const counts = rows.map(({ layers }) =>
    layers.map(({ series }) => ranges.map((range) => countWithin(series, range))),
  );
  const stacked = (row: number, layers: number): number[] =>
    ranges.map((_, bin) => sum(counts[row].slice(0, layers), (values) => values[bin]));
  const peaks = rows.map(({ layers }, row) => max(stacked(row, layers.length)) ?? 0);
  const tallyOf = ({ name }: TallyLayer, n: number): string => (name ? text.tally(n, name) : count(n));

  const placeOf = (event: MouseEvent): typeof pointed => {
    const box = event.currentTarget.getBoundingClientRect();
    const time = +x.invert(event.clientX - box.left);
    const row = Math.floor((event.clientY - box.top) / ROW);
    const bin = ranges.findIndex(([, end]) => time < end);
    return counts[row]?.some((values) => values[bin] > 0) ? { row, bin } : undefined;
  };
  const pick = (event: MouseEvent): void => {
    const place = placeOf(event);
    if (place) onPick(place.row, ranges[place.bin]);
  };

  const drawRow = ({ label: name, layers }: TallyRow, row: number): ReactNode => {
    const baseline = ROW * (row + 1);
    const most = (row === 0 ? peaks[0] : max(peaks.slice(1))) || 1;
    const keys = layers.map((layer, at) => tallyOf(layer, sum(counts[row][at])));
    const starts = keys.map(
      (_, at) => textWidth(name, 'strong') + 12 + sum(keys.slice(0, at), (key) => textWidth(key) + 26),
    );
    const scaleNote = row < 2 ? text.peak(most, per[size]) : '';
    const hasRoom = starts.at(-1)! + textWidth(keys.at(-1)!) + textWidth(scaleNote) + 30 < width;
    const heights = (upTo: number): number[] => stacked(row, upTo).map((value) => (BARS * value) / most);
    return (
      <g key={name}>
        <g transform={`translate(0,${baseline - BARS - 6})`}>
          <text className="strong">{name}</text>
          {layers.map(({ colour }, at) => (
            <g key={at} transform={`translate(${starts[at].toFixed(1)},0)`}>
              <rect y={-9} width={9} height={9} rx={2} fill={colour} />
              <text x={13}>{keys[at]}</text>
            </g>
          ))}
          {hasRoom && (
            <text x={width} textAnchor="end">
              {scaleNote}
            </text>
          )}
        </g>
        {layers
          .map(({ colour }, at) => (
            <path key={at} d={barsPath(ranges, heights(at + 1), x, baseline)} fill={colour} />
          ))
          .toReversed()}
        <line className="rule" x2={width} y1={baseline} y2={baseline} />
      </g>
    );
  };

  const tip = pointed && ranges[pointed.bin] && rows[pointed.row] ? pointed : undefined;
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- the figure's table serves the keyboard */}
      <svg
        className="chart"
        width={width}
        height={ROW * rows.length + AXIS}
        role="img"
        aria-label={label}
        cursor={tip && 'pointer'}
        onPointerMove={(event) => setPointed(placeOf(event))}
        onPointerLeave={() => setPointed(undefined)}
        onClick={pick}
      >
        {rows.map(drawRow)}
        <TimeAxis x={x} y={ROW * rows.length} precision={frame.precision} />
      </svg>
      {tip && (
        <ChartTip x={x(ranges[tip.bin][0])} y={ROW * tip.row + HEADING} width={width}>
          <strong>{formatPeriod(ranges[tip.bin][0], ranges[tip.bin][1] - 1, precision, language)}</strong>
          {rows[tip.row].layers.map((layer, at) => tallyOf(layer, counts[tip.row][at][tip.bin])).join(' · ')}
        </ChartTip>
      )}
    </>
  );
}
