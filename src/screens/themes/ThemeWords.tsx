import type { ReactNode } from 'react';
import type { NamedUse } from '../../engine/themes/overview';
import { themeText } from '../../messages/themes';
import { useText } from '../../messages/use-text';

/** Each word with a bar of all its uses, of which the theme's are coloured. */
export function ThemeWords({ words, colour }: { words: NamedUse[]; colour: string }): ReactNode {
  const text = useText(themeText);
  const most = Math.max(...words.map(({ total }) => total));
  return (
    <ol className="theme-words" aria-label={text.words}>
      {words.map(({ name, count, total }, rank) => (
        <li key={rank} title={text.uses(count, total)}>
          <span className="one-line" dir="auto">
            {name}
          </span>
          <span className="theme-bar" style={{ width: `${(100 * total) / most}%` }}>
            <span style={{ width: `${(100 * count) / total}%`, background: colour }} />
          </span>
        </li>
      ))}
    </ol>
  );
}
