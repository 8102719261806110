import type { ReactNode } from 'react';
import { seriesColour } from '../../charts/colours';
import './cores.css';

interface Props {
  /** In rank order. */
  cores: { name: string; facts: string; colour?: string }[];
  chosen?: number;
  onChoose(this: void, rank: number): void;
}

export function CoreList({ cores, chosen, onChoose }: Props): ReactNode {
  return (
    <ol className="core-list">
      {cores.map(({ name, facts, colour }, rank) => (
        <li key={rank}>
          <button type="button" aria-pressed={rank === chosen} onClick={() => onChoose(rank)}>
            <span className="soft">{rank + 1}</span>
            <span className="swatch" style={{ background: colour ?? seriesColour(rank) }} />
            <strong className="one-line" dir="auto">
              {name}
            </strong>
            <span className="soft small">{facts}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
