import { useState, type ReactNode } from 'react';
import { commonText } from '../../messages/common';
import { compareText } from '../../messages/compare';
import { useText } from '../../messages/use-text';
import type { Choice } from '../../state/comparison';
import { Button } from '../../ui/Button';
import { DataTable, type TableData } from '../../ui/DataTable';
import { Figure } from '../../ui/Figure';
import type { TopicMark } from '../../workers/services/compare';
import { roundScore } from './curves';
import type { NamedContender } from './lists';

interface Props {
  truth: TopicMark[];
  scored: NamedContender[];
  onChoose(this: void, choice: Choice): void;
}

const FIRST_ROWS = 10;
const ROWS_AT_A_TIME = 50;

export function MatchTable({ truth, scored, onChoose }: Props): ReactNode {
  const text = useText(compareText);
  const common = useText(commonText);
  const [limit, setLimit] = useState(FIRST_ROWS);

  const rows = truth.slice(0, limit).map(({ label, size }, rank) => {
    const first = { list: 'truth', rank } as const;
    const cells = scored.map(({ key, colour, topics, scores }) => {
      const match = scores!.matches[rank];
      if (!match)
        return (
          <span key={key} className="match soft">
            {text.missed}
          </span>
        );
      return (
        <button
          key={key}
          type="button"
          className="match"
          title={topics[match.rank].label}
          onClick={() => onChoose({ first, second: { list: key, rank: match.rank } })}
        >
          <span className="row apart">
            <strong>F {Math.round(match.f)}</strong> <span className="hint">{text.rank(match.rank + 1)}</span>
          </span>
          <span
            className="match-bar"
            style={{ background: `linear-gradient(to right, ${colour} ${match.f}%, var(--line) 0)` }}
          />
          <span className="hint">
            {text.precisionRecall(Math.round(match.precision), Math.round(match.recall))}
          </span>
        </button>
      );
    });
    return [
      <button key="truth" type="button" className="match" onClick={() => onChoose({ first })}>
        <strong dir="auto">{label}</strong> <span className="hint">{common.documents(size)}</span>
      </button>,
      ...cells,
    ];
  });

  const data = (): TableData => ({
    header: [text.trueTopic, ...text.columns.slice(0, 3), text.precision, text.recall, 'F'],
    rows: truth.flatMap(({ label }, rank) =>
      scored.map(({ name, topics, scores }) => {
        const match = scores!.matches[rank];
        if (!match) return [label, name, '', text.missed, 0, 0, 0];
        return [
          label,
          name,
          match.rank + 1,
          topics[match.rank].label,
          ...[match.precision, match.recall, match.f].map(roundScore),
        ];
      }),
    ),
  });

  return (
    <div className="card stack match-table">
      <Figure title={text.table} note={text.tableNote} data={data}>
        <DataTable
          label={text.table}
          header={[text.trueTopic, ...scored.map(({ name }) => name)]}
          rows={rows}
        />
      </Figure>
      {truth.length > limit && (
        <Button onPress={() => setLimit(limit + ROWS_AT_A_TIME)}>{text.more(truth.length - limit)}</Button>
      )}
    </div>
  );
}
