import type { ReactNode } from 'react';
import { formatMeasure } from '../../charts/calendar-bins';
import { themeColour } from '../../charts/theme-colours';
import type { Theme } from '../../engine/themes/overview';
import { formatPeriod } from '../../messages/dates';
import { themeText } from '../../messages/themes';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';

interface Props {
  themes: Theme[];
  chosen: number;
  onChoose(this: void, id: number): void;
}

/** The stream's legend, and the keyboard's way to its bands. */
export function ThemeList({ themes, chosen, onChoose }: Props): ReactNode {
  const text = useText(themeText);
  const language = useLanguage();
  const { precision } = useOpenProject().summary;
  return (
    <section className="card stack tight theme-list">
      <h2>{text.all}</h2>
      <ol>
        {themes.map(({ id, label, share, period }, place) => (
          <li key={id}>
            <button type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
              <span className="theme-number" style={{ background: themeColour(place) }}>
                {place + 1}
              </span>
              <span className="theme-label" dir="auto">
                {label || text.empty}
              </span>
              <span className="soft small">
                {period &&
                  `${formatPeriod(period.start, period.end, precision, language)} · ${formatMeasure(share, 'share')}`}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
