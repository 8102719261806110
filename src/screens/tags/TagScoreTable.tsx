import { useState, type ReactNode } from 'react';
import { labelKey } from '../../engine/corpus/label-column';
import { TAG_METHODS } from '../../engine/tagging/settings';
import { judgingText } from '../../messages/tag-judging';
import { TAGGER_NAMES } from '../../messages/tags';
import { useText } from '../../messages/use-text';
import { DataTable } from '../../ui/DataTable';
import type { Standings } from '../../workers/services/tag-judging';

interface Props {
  standings: Standings;
  chosen: number;
  onChoose(this: void, name: string): void;
}

const MOST_ROWS = 100;

export function TagScoreTable({ standings: { tags, scores }, chosen, onChoose }: Props): ReactNode {
  const text = useText(judgingText);
  const [sought, setSought] = useState('');
  const found = tags.filter(({ name }) => labelKey(name).includes(labelKey(sought)));
  const methods = TAG_METHODS.slice(0, scores.length);
  const choose = (name: string): void => {
    onChoose(name);
    document.querySelector('.tag-history')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <section className="card stack tight tag-scores" aria-label={text.byTag}>
      <div className="row apart">
        <h2>{text.byTag}</h2>
        <div className="field">
          <input
            type="search"
            aria-label={text.findTag}
            placeholder={text.findTag}
            value={sought}
            onChange={(event) => setSought(event.target.value)}
          />
        </div>
      </div>
      <p className="soft small">
        {text.byTagNote} {found.length > MOST_ROWS && text.mostUsed(MOST_ROWS, found.length)}
      </p>
      <DataTable
        label={text.tag}
        header={[text.tag, text.uses, text.tested, ...methods.map((method) => TAGGER_NAMES[method])]}
        numeric={methods.map((_, at) => 3 + at)}
        rows={found.slice(0, MOST_ROWS).map(({ name, uses, tested, f }) => [
          <button
            key="name"
            type="button"
            className="tags-link"
            aria-pressed={name === tags[chosen].name}
            onClick={() => choose(name)}
          >
            {name}
          </button>,
          uses,
          tested,
          ...f.map((score) => score?.toFixed(0) ?? '–'),
        ])}
      />
    </section>
  );
}
