import type { ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { seriesColour } from '../../charts/colours';
import { LineChart } from '../../charts/LineChart';
import type { TaggerScore } from '../../engine/evaluation/tags/scores';
import type { Protocol } from '../../engine/evaluation/tags/settings';
import { TAG_METHODS } from '../../engine/tagging/settings';
import { judgingText } from '../../messages/tag-judging';
import { TAGGER_NAMES } from '../../messages/tags';
import { useText } from '../../messages/use-text';
import { DataTable, type TableData } from '../../ui/DataTable';
import { Figure } from '../../ui/Figure';
import { roundScore } from '../compare/curves';

export function ScoreFigure({ scores, protocol }: { scores: TaggerScore[]; protocol: Protocol }): ReactNode {
  const text = useText(judgingText);
  const lines = scores.map(({ curve }, at) => ({
    label: TAGGER_NAMES[TAG_METHODS[at]],
    colour: seriesColour(at),
    points: curve.map(({ n, f, spread }) => ({
      x: n,
      y: roundScore(f),
      low: Math.max(0, f - spread),
      high: Math.min(100, f + spread),
    })),
  }));
  const data = (): TableData => ({
    header: [text.suggested, ...lines.flatMap(({ label }) => [label, text.spread(label)])],
    rows: scores[0].curve.map(({ n }, at) => [
      n,
      ...scores.flatMap(({ curve }) => [roundScore(curve[at].f), roundScore(curve[at].spread)]),
    ]),
  });
  return (
    <div className="card stack">
      <Figure
        title={text.curve}
        note={text.curveNote[protocol === 'paper' ? 'repeats' : 'split']}
        data={data}
      >
        <ChartBox>
          {(width) => (
            <LineChart
              label={text.curve}
              width={width}
              lines={lines}
              across={{ title: text.suggested, whole: true }}
              up={{ title: text.f }}
            />
          )}
        </ChartBox>
      </Figure>
      <DataTable
        label={text.summary}
        header={[text.method, text.meanF, text.confidenceError]}
        numeric={[1, 2]}
        rows={scores.map(({ mean, calibrationError }, at) => [
          <span key="name" className="row">
            <span className="swatch" style={{ background: lines[at].colour }} />
            {lines[at].label}
          </span>,
          mean.toFixed(1),
          text.points((100 * calibrationError).toFixed(1)),
        ])}
      />
    </div>
  );
}
