import { useEffect, useState, type ReactNode } from 'react';
import { PROTOCOLS } from '../../engine/evaluation/tags/settings';
import { judgingText } from '../../messages/tag-judging';
import { useText } from '../../messages/use-text';
import { cancelJudging, judgeTaggers, useTagJudging } from '../../state/tag-judging';
import { Segments } from '../../ui/fields';
import { RunStatus } from '../../ui/RunStatus';
import { ScoreFigure } from './ScoreFigure';
import { TagHistoryFigure } from './TagHistoryFigure';
import { TagScoreTable } from './TagScoreTable';

export function JudgeView(): ReactNode {
  const text = useText(judgingText);
  const { protocol, run, standings } = useTagJudging();
  const [chosen, setChosen] = useState<string>();
  useEffect(() => {
    if (run.status === 'idle') void judgeTaggers();
  }, [run]);
  const tag = Math.max(0, standings?.tags.findIndex(({ name }) => name === chosen) ?? 0);
  const isPartial = standings && standings.tests > 1 && standings.sat < standings.tests;
  return (
    <div className="stack tags-work" aria-busy={run.status === 'running' || run.status === 'idle'}>
      <div className="row">
        <Segments
          label={text.protocol}
          value={protocol}
          choices={PROTOCOLS.map((value) => ({ value, label: text.protocols[value] }))}
          onChange={(next) => void judgeTaggers(next)}
        />
        <p className="soft">
          {standings && text.about[protocol](standings.heldOut)}{' '}
          {isPartial && text.soFar(standings.sat, standings.tests)}
        </p>
      </div>
      <RunStatus
        run={run}
        onCancel={cancelJudging}
        onRetry={run.status === 'cancelled' ? () => void judgeTaggers() : undefined}
      />
      {standings && (
        <>
          <div className="tags-layout">
            <ScoreFigure scores={standings.scores} protocol={protocol} />
            <TagScoreTable standings={standings} chosen={tag} onChoose={setChosen} />
          </div>
          <TagHistoryFigure standings={standings} tag={tag} />
        </>
      )}
    </div>
  );
}
