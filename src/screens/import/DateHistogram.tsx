import type { ReactNode } from 'react';
import { barsPath, scaledTo, timeScale } from '../../charts/bars';
import { binValues, calendarBins, type Bins } from '../../charts/calendar-bins';
import { ChartBox } from '../../charts/ChartBox';
import { TimeAxis } from '../../charts/TimeAxis';
import type { TimeFrame } from '../../engine/summaries/corpus-summary';
import { chartText } from '../../messages/charts';
import { formatDate } from '../../messages/dates';
import { importText } from '../../messages/import';
import { useLanguage, useText } from '../../messages/use-text';
import type { TableData } from '../../ui/DataTable';
import { Figure } from '../../ui/Figure';
import { Later } from '../../ui/Later';

const TOP = 20;
const BARS_HEIGHT = 72;
const AXIS_HEIGHT = 22;
const HEIGHT = TOP + BARS_HEIGHT + AXIS_HEIGHT;
const TABLE_WIDTH = 800;

function histogram(frame: TimeFrame, width: number): [Bins, number[]] {
  // Wider bars than the timeline's: this chart is for the overall shape.
  const bins = calendarBins(frame, frame.extent, width / 2);
  return [bins, binValues(frame.volume, bins, 'count', frame.volume)];
}

export function DateHistogram({ frame }: { frame: TimeFrame }): ReactNode {
  const text = useText(importText);
  const { per } = useText(chartText);
  const language = useLanguage();
  const data = (): TableData => {
    const [{ ranges, precision }, values] = histogram(frame, TABLE_WIDTH);
    const rows = ranges.map(([start], bin) => [formatDate(start, precision, language), values[bin]]);
    return { header: [text.period, text.documents], rows };
  };
  const chart = (width: number): ReactNode => {
    const [bins, values] = histogram(frame, width);
    const x = timeScale([bins.ranges[0][0], bins.ranges.at(-1)![1]], 0, width);
    const baseline = TOP + BARS_HEIGHT;
    return (
      <svg className="chart" width={width} height={HEIGHT} role="img" aria-label={text.histogram}>
        <text y={TOP - 6}>{text.tallest(Math.max(...values), per[bins.size])}</text>
        <line className="rule" x2={width} y1={TOP} y2={TOP} strokeDasharray="2 3" />
        <path
          d={barsPath(bins.ranges, scaledTo(BARS_HEIGHT, values), x, baseline)}
          fill="var(--neutral-mark)"
        />
        <TimeAxis x={x} y={baseline} precision={frame.precision} />
      </svg>
    );
  };
  return (
    <div className="card">
      <Figure title={text.histogram} data={data}>
        <div style={{ height: HEIGHT }}>
          <Later>
            <ChartBox>{chart}</ChartBox>
          </Later>
        </div>
      </Figure>
    </div>
  );
}
