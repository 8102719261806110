import type { ReactNode } from 'react';
import { correctionText } from '../../messages/corrections';
import { useText } from '../../messages/use-text';
import { searchFor } from '../../state/explore';
import { correct } from '../../state/topics';
import { Menu } from '../../ui/Menu';

/** Words that can be searched for, or ignored. */
export function WordChips({ words }: { words: string[] }): ReactNode {
  const text = useText(correctionText);
  return (
    <ul className="chips">
      {words.map((word, place) => (
        // By place, since changing a menu's word costs less than making another menu.
        <li key={place}>
          <Menu
            look="chip"
            actions={[
              { label: text.searchWord(word), run: () => searchFor(word) },
              { label: text.ignoreWord(word), run: () => correct({ kind: 'ignore', words: [word] }) },
            ]}
          >
            <bdi>{word}</bdi>
          </Menu>
        </li>
      ))}
    </ul>
  );
}
