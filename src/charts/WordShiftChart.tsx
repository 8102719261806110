import type { ReactNode } from 'react';
import type { WordShift, WordShifts } from '../engine/explore/word-shifts.task';
import { exploreText } from '../messages/explore';
import { useText } from '../messages/use-text';
import { formatMeasure } from './calendar-bins';
import { seriesColour } from './colours';
import { fitText } from './fit-text';
import { onActivate } from './keys';

interface Props {
  shifts: WordShifts;
  width: number;
  onWord(this: void, word: string): void;
}

const ROW_HEIGHT = 26;
const WORD_WIDTH = 124;
const FIGURES_WIDTH = 96;
const GUTTER = 32;
const SIDE_BY_SIDE = 620;

/** Each word's share of documents as an arrow, from what it is otherwise to what it is in the period. */
export function WordShiftChart({ shifts: { rose, fell }, width, onWord }: Props): ReactNode {
  const text = useText(exploreText);
  const isWide = width >= SIDE_BY_SIDE;
  const panelWidth = isWide ? (width - GUTTER) / 2 : width;
  const most = Math.max(...[...rose, ...fell].flatMap(({ inside, outside }) => [inside, outside]));
  const x = (share: number): number =>
    WORD_WIDTH + 6 + (share / most) * (panelWidth - WORD_WIDTH - FIGURES_WIDTH - 12);
  const heightOf = ({ length }: WordShift[]): number => (length + 1.3) * ROW_HEIGHT;

  const panel = (title: string, words: WordShift[], colour: string, direction: number): ReactNode => (
    <>
      <text className="strong" x={6} y={16}>
        {title}
      </text>
      {words.map(({ word, inside, outside }, row) => (
        <g
          key={word}
          className="timeline-row"
          role="button"
          tabIndex={0}
          transform={`translate(0,${(row + 1) * ROW_HEIGHT})`}
          onClick={() => onWord(word)}
          onKeyDown={(event) => onActivate(event, () => onWord(word))}
        >
          <rect className="backdrop" x={1} width={panelWidth - 2} height={ROW_HEIGHT} rx={6} />
          <text x={6} y={17} style={{ fill: 'var(--ink)' }}>
            {fitText(word, WORD_WIDTH - 10)}
          </text>
          <path
            d={`M${x(outside)},13H${x(inside)}m${-5 * direction},-4l${5 * direction},4l${-5 * direction},4`}
            fill="none"
            stroke={colour}
            strokeWidth={2}
          />
          <text x={panelWidth - 6} y={17} textAnchor="end">
            {formatMeasure(outside, 'share')} → {formatMeasure(inside, 'share')}
          </text>
        </g>
      ))}
    </>
  );
  return (
    <svg
      className="chart"
      width={width}
      height={isWide ? Math.max(heightOf(rose), heightOf(fell)) : heightOf(rose) + heightOf(fell)}
      role="group"
      aria-label={text.shifts}
    >
      <g>{panel(text.rose, rose, seriesColour(0), 1)}</g>
      <g transform={isWide ? `translate(${panelWidth + GUTTER},0)` : `translate(0,${heightOf(rose)})`}>
        {panel(text.fell, fell, seriesColour(1), -1)}
      </g>
    </svg>
  );
}
