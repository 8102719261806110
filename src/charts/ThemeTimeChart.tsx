import { line, sum } from 'd3';
import type { ReactNode } from 'react';
import type { TimeFrame } from '../engine/summaries/corpus-summary';
import type { TimeRange } from '../engine/summaries/series';
import type { Theme, ThemeOverview } from '../engine/themes/overview';
import { logTimeDensities } from '../engine/themes/time-curves';
import { themeText } from '../messages/themes';
import { useText } from '../messages/use-text';
import { barsPath, timeScale } from './bars';
import { TimeAxis } from './TimeAxis';

interface Props {
  theme: Theme;
  overview: Pick<ThemeOverview, 'bins' | 'scale'>;
  frame: Pick<TimeFrame, 'extent' | 'precision'>;
  colour: string;
  width: number;
  /** The bin to mark. */
  bin?: TimeRange;
  onBin?(this: void, bin: TimeRange): void;
}

const HEIGHT = 96;
const AXIS_HEIGHT = 22;
const POINTS_IN_BIN = 8;

/** The words that the theme's curve expects in each bin. */
export function fittedCounts({
  theme,
  overview: { bins, scale },
  frame,
}: Pick<Props, 'theme' | 'overview' | 'frame'>): number[] {
  const densityAt = logTimeDensities({
    ...scale,
    psi1: Float64Array.of(theme.psi[0]),
    psi2: Float64Array.of(theme.psi[1]),
  });
  const masses = bins.map((bin) => {
    const [start, end] = [Math.max(bin[0], frame.extent[0]), Math.min(bin[1], frame.extent[1])];
    const step = (end - start) / POINTS_IN_BIN;
    return sum(
      Array.from(
        { length: POINTS_IN_BIN },
        (_, at) => step * Math.exp(densityAt(start + (at + 0.5) * step)[0]),
      ),
    );
  });
  const words = sum(theme.counts) / (sum(masses) || 1);
  return masses.map((mass) => mass * words);
}

/** A theme's words over time as bars, under the Beta that was fitted to them. */
export function ThemeTimeChart(props: Props): ReactNode {
  const { theme, overview, frame, colour, width, bin, onBin } = props;
  const text = useText(themeText);
  const x = timeScale(frame.extent, 0, width);
  const fitted = fittedCounts(props);
  const pixels = (HEIGHT - 2) / Math.max(1, ...theme.counts, ...fitted);
  const heights = theme.counts.map((count) => count * pixels);
  const curve = line().digits(1)(
    overview.bins.map(([start, end], at) => [(x(start) + x(end)) / 2, HEIGHT - fitted[at] * pixels]),
  );
  return (
    <svg className="chart" width={width} height={HEIGHT + AXIS_HEIGHT} role="img" aria-label={text.timeNote}>
      <path d={barsPath(overview.bins, heights, x, HEIGHT)} style={{ fill: colour }} />
      <path d={curve ?? ''} fill="none" stroke="var(--ink)" strokeWidth={1.5} strokeLinejoin="round" />
      <TimeAxis x={x} y={HEIGHT} precision={frame.precision} />
      {overview.bins.map((range) => (
        <rect
          key={range[0]}
          className={range[0] === bin?.[0] ? 'selection' : undefined}
          x={x(range[0])}
          width={x(range[1]) - x(range[0])}
          height={HEIGHT}
          fill="transparent"
          cursor={onBin && 'pointer'}
          onClick={() => onBin?.(range)}
        />
      ))}
    </svg>
  );
}
