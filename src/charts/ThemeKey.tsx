import type { ReactNode } from 'react';
import type { Precision } from '../engine/corpus/corpus';
import type { ThemeStream } from '../engine/themes/overview';
import { formatPeriod } from '../messages/dates';
import { themeText } from '../messages/themes';
import { useLanguage, useText } from '../messages/use-text';
import { formatMeasure } from './calendar-bins';
import { fitText } from './fit-text';
import { onActivate } from './keys';
import { themeColour } from './theme-colours';

interface Props {
  themes: ThemeStream['themes'];
  precision: Precision;
  width: number;
  top: number;
  chosen?: number;
  onChoose?(this: void, id: number): void;
}

const LEAST_WIDTH = 260;
const ROW_HEIGHT = 40;
const TEXT_LEFT = 42;

function columnsIn(width: number): number {
  return Math.max(1, Math.floor(width / LEAST_WIDTH));
}

export function keyHeight(themes: number, width: number): number {
  return ROW_HEIGHT * Math.ceil(themes / columnsIn(width));
}

/** The stream's legend, and the keyboard's way to its bands. */
export function ThemeKey({ themes, precision, width, top, chosen, onChoose }: Props): ReactNode {
  const text = useText(themeText);
  const language = useLanguage();
  const cell = Math.floor(width / columnsIn(width));
  const rows = keyHeight(themes.length, width) / ROW_HEIGHT;
  return themes.map(({ id, label, share, period }, place) => {
    const name = label || text.empty;
    const facts = period
      ? `${formatPeriod(period.start, period.end, precision, language)} · ${formatMeasure(share, 'share')}`
      : '';
    return (
      <g
        key={id}
        className="timeline-row theme-row"
        transform={`translate(${cell * Math.floor(place / rows)},${top + ROW_HEIGHT * (place % rows)})`}
        role="button"
        tabIndex={0}
        aria-label={`${name}; ${facts}`}
        aria-pressed={id === chosen}
        onClick={() => onChoose?.(id)}
        onKeyDown={(event) => onActivate(event, () => onChoose?.(id))}
      >
        <rect className="backdrop" x={1} y={1} width={cell - 2} height={ROW_HEIGHT - 2} rx={6} />
        <rect x={6} y={6} width={28} height={28} rx={6} style={{ fill: themeColour(place) }} />
        <text x={20} y={24} textAnchor="middle" style={{ fill: 'var(--ink)' }}>
          {place + 1}
        </text>
        <text className="strong" x={TEXT_LEFT} y={18}>
          {fitText(name, cell - TEXT_LEFT - 4, 'strong')}
        </text>
        <text x={TEXT_LEFT} y={33}>
          {fitText(facts, cell - TEXT_LEFT - 4)}
        </text>
      </g>
    );
  });
}
