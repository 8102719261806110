import { curveStepAfter, format, line, max, range, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import type { Survey } from '../engine/network/survey';
import { srText } from '../messages/sr-explained';
import { useText } from '../messages/use-text';
import { textWidth } from './fit-text';
import { AXES_BOTTOM, AXES_TOP, LinearAxes } from './LinearAxes';

/** The chart's height and the margins of its plot. */
export const WEIGHT_PLOT = { height: 250, left: 38, right: 10, top: AXES_TOP, bottom: AXES_BOTTOM };

export interface WeightBin {
  from: number;
  pairs: number;
  byChance: number;
}

const BARS = 50;
const LEGEND_ROOM = 1.25;

export function weightBins({ links, byChance }: Survey): WeightBin[] {
  const merged = (links.length - 1) / BARS;
  const within = (above: Float64Array, bar: number): number =>
    above[bar * merged] - above[(bar + 1) * merged];
  return range(BARS).map((bar) => ({
    from: bar / BARS,
    pairs: within(links, bar),
    byChance: within(byChance, bar),
  }));
}

/** Pairs of documents by weight, on a log scale, coloured where they pass τ. */
export function WeightChart({
  survey,
  tau,
  width,
}: {
  survey: Survey;
  tau: number;
  width: number;
}): ReactNode {
  const text = useText(srText);
  const { height, left, right, top, bottom } = WEIGHT_PLOT;
  const bins = weightBins(survey);
  const most = max(bins, ({ pairs, byChance }) => Math.max(pairs, byChance, 10))!;
  const x = scaleLinear([0, 1], [left, width - right]);
  // The floor lies under 1, so that a single pair has a bar.
  const y = scaleLinear([-0.3, LEGEND_ROOM * Math.log10(most)], [height - bottom, top]).clamp(true);
  const heightOf = (pairs: number): number => y(Math.log10(Math.max(pairs, 0.1)));
  const bars = (low: number, high: number): string =>
    bins
      .map(({ from, pairs }) => {
        const [start, end] = [x(Math.max(from, low)), Math.min(x(from + 1 / BARS) - 1, x(high))];
        return start < end
          ? `M${start},${height - bottom}V${heightOf(pairs)}H${end}V${height - bottom}Z`
          : '';
      })
      .join('');
  const chance = line<WeightBin>(
    ({ from }) => x(from),
    ({ byChance }) => heightOf(byChance),
  )
    .curve(curveStepAfter)
    .digits(1);
  const tauLabel = text.tauAt(tau, survey.links[Math.round(tau * (survey.links.length - 1))]);
  const legendLeft = width - right - textWidth(text.shuffled) - 22;
  return (
    <svg className="chart" width={width} height={height} role="img" aria-label={`${text.pairs}: ${tauLabel}`}>
      <LinearAxes
        x={x}
        y={y}
        across={{ title: text.weight }}
        up={{ title: text.pairs, whole: true, format: (power) => format('~s')(10 ** power) }}
      />
      <path d={bars(0, tau)} fill="var(--neutral-mark)" />
      <path d={bars(tau, 1)} fill="var(--accent)" opacity={0.8} />
      <path
        d={`${chance(bins)}H${x(1)}M${legendLeft},${top + 26}h16`}
        fill="none"
        stroke="var(--ink)"
        strokeDasharray="3 2"
      />
      <line x1={x(tau)} x2={x(tau)} y1={top} y2={height - bottom} stroke="var(--ink)" strokeWidth={2} />
      <text className="halo" x={width - right} y={top + 30} textAnchor="end">
        {text.shuffled}
      </text>
      <text className="accent halo" x={Math.min(x(tau) + 6, width - 1.1 * textWidth(tauLabel))} y={top + 10}>
        {tauLabel}
      </text>
    </svg>
  );
}
