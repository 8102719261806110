import type { ReactNode } from 'react';
import { formatMeasure } from '../../charts/calendar-bins';
import { themeColour } from '../../charts/theme-colours';
import type { ThemeShare } from '../../engine/themes/mixtures';
import { read } from '../../state/reader';
import { hrefOf } from '../../state/route';
import { useThemes } from '../../state/themes';
import './mixture.css';

const LEAST_SHARE = 0.05;
const MOST_THEMES = 5;

/** One bar divided among themes, and a link to each of the larger ones. */
export function Mixture({ title, shares = [] }: { title: string; shares?: ThemeShare[] }): ReactNode {
  const themes = useThemes((state) => state.overview?.themes) ?? [];
  const parts = shares
    .filter(({ share }, rank) => rank === 0 || (share >= LEAST_SHARE && rank < MOST_THEMES))
    .map((part) => ({ ...part, place: themes.findIndex(({ id }) => id === part.id) }))
    .filter(({ place }) => place >= 0);
  if (parts.length === 0) return null;
  return (
    <section className="stack tight" aria-label={title}>
      <h3>{title}</h3>
      <div className="theme-bar">
        {parts.map(({ id, share, place }) => (
          <span key={id} style={{ width: `${100 * share}%`, background: themeColour(place) }} />
        ))}
      </div>
      <ul className="theme-links">
        {parts.map(({ id, share, place }) => (
          <li key={id}>
            <span className="swatch" style={{ background: themeColour(place) }} />
            <a href={hrefOf('themes', String(id))} dir="auto" onClick={() => read()}>
              {themes[place].label}
            </a>
            <span className="soft small">{formatMeasure(share, 'share')}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
