import { utcDay, utcMonth, utcYear } from 'd3';
import { memo, type ReactNode } from 'react';
import { PRECISIONS } from '../engine/corpus/clock';
import type { Precision } from '../engine/corpus/corpus';
import { formatDate, type DateStyle } from '../messages/dates';
import { useLanguage } from '../messages/use-text';
import type { TimeScale } from './bars';
import { textWidth } from './fit-text';

const TICK_SPACING = 56;
const MONTH_SPACING = 36;
const LABEL_GAP = 3;

function roundness(tick: Date): Precision {
  if (+utcYear.floor(tick) === +tick) return 'year';
  if (+utcMonth.floor(tick) === +tick) return 'month';
  return +utcDay.floor(tick) === +tick ? 'day' : 'time';
}

const STYLES: Record<Precision, DateStyle> = {
  year: 'year',
  month: 'monthAlone',
  day: 'dayAlone',
  time: 'timeAlone',
};

/** Round dates within the scale, no finer than the corpus's own. */
export function timeTicks(x: TimeScale, precision: Precision): Date[] {
  const [left, right] = x.range();
  const months = utcMonth.count(...(x.domain() as [Date, Date]));
  // Month names are short, and a year reads best with every one of them.
  const hasRoomForMonths = months >= 3 && months <= 13 && (right - left) / months >= MONTH_SPACING;
  const ticks = hasRoomForMonths ? x.ticks(utcMonth) : x.ticks(Math.max(2, (right - left) / TICK_SPACING));
  const isCrowded = !hasRoomForMonths && (right - left) / ticks.length < 0.8 * TICK_SPACING;
  const isFineEnough = (tick: Date): boolean =>
    PRECISIONS.indexOf(roundness(tick)) <= PRECISIONS.indexOf(precision);
  return ticks
    .filter((tick) => isFineEnough(tick) && x(tick) < right)
    .filter((_, at, kept) => !isCrowded || kept.length < ticks.length - 1 || at % 2 === 0);
}

/** Dates under a line at `y`. Each label starts at its tick, as the period that it names does. */
function Axis({ x, y, precision }: { x: TimeScale; y: number; precision: Precision }): ReactNode {
  const language = useLanguage();
  const [left, right] = x.range();
  const ticks = timeTicks(x, precision);
  const withinMonths = ticks.some((tick) => roundness(tick) === 'day');
  const marks: ReactNode[] = [];
  let taken = -Infinity;
  for (const tick of ticks) {
    const round = roundness(tick);
    const label = formatDate(+tick, STYLES[withinMonths && round === 'month' ? 'day' : round], language);
    const end = x(tick) + 3 + textWidth(label);
    if (end > right) continue;
    const fits = x(tick) > taken;
    if (fits) taken = end + LABEL_GAP;
    marks.push(
      <g key={+tick} transform={`translate(${x(tick).toFixed(1)},${y})`}>
        <line className="rule" y2={6} />
        {fits && (
          <text x={3} y={15}>
            {label}
          </text>
        )}
      </g>,
    );
  }
  return (
    <g aria-hidden="true">
      <line className="rule" x1={left} x2={right} y1={y} y2={y} />
      {marks}
    </g>
  );
}

export const TimeAxis = memo(Axis);
