import type { ReactNode } from 'react';
import type { TimeFrame } from '../engine/summaries/corpus-summary';
import type { Series } from '../engine/summaries/series';
import { chartText } from '../messages/charts';
import { presentText } from '../messages/present';
import { useText } from '../messages/use-text';
import { scaledTo, timeScale } from './bars';
import { binValues, calendarBins, formatMeasure } from './calendar-bins';
import { TimeAxis } from './TimeAxis';

interface Props {
  frame: TimeFrame;
  series: Series;
  colour: string;
  width: number;
  height: number;
}

const TOP = 34;
const AXIS_HEIGHT = 22;
/** Bars for the back of a room are wider than a screen's. */
const COARSENESS = 2;

/** One topic over the whole period. Each bin keeps its element, so the bars grow and sink from one topic to the next. */
export function SlideTimeline({ frame, series, colour, width, height }: Props): ReactNode {
  const bins = calendarBins(frame, frame.extent, width / COARSENESS);
  const title = useText(presentText).overTime(useText(chartText).per[bins.size]);
  const x = timeScale(frame.extent, 1, width - 1);
  const baseline = height - AXIS_HEIGHT;
  const values = binValues(series, bins, 'count', frame.volume);
  const heights = scaledTo(baseline - TOP, values);
  const peak = values.indexOf(Math.max(...values));
  const middle = (x(bins.ranges[peak][0]) + x(bins.ranges[peak][1])) / 2;
  return (
    <svg className="chart slide-timeline" width={width} height={height} role="img" aria-label={title}>
      <text y={12}>{title}</text>
      <g transform={`translate(0,${baseline})`} style={{ fill: colour }}>
        {bins.ranges.map(([start, end], bin) => (
          <rect
            key={start}
            x={x(start)}
            y={-1}
            width={0.88 * (x(end) - x(start))}
            height={1}
            style={{ transform: `scaleY(${heights[bin]})` }}
          />
        ))}
      </g>
      <g style={{ transform: `translateX(${Math.min(Math.max(middle, 20), width - 20)}px)` }}>
        <text className="strong" y={TOP - 5} textAnchor="middle">
          {formatMeasure(values[peak], 'count')}
        </text>
      </g>
      <TimeAxis x={x} y={baseline} precision={frame.precision} />
    </svg>
  );
}
