import type { ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { LineChart, lineData } from '../../charts/LineChart';
import { compareText } from '../../messages/compare';
import { useLanguage, useText } from '../../messages/use-text';
import { Figure } from '../../ui/Figure';
import { curveAxes, curveLines } from './curves';
import type { NamedContender } from './lists';

interface Props {
  /** At least one, and all with scores. */
  scored: NamedContender[];
  shown: number;
  onShow(this: void, shown: number): void;
}

export function ScoreCurves({ scored, shown, onShow }: Props): ReactNode {
  const text = useText(compareText);
  const axes = curveAxes(scored[0].scores!.curve[0].k, useLanguage());
  const lines = curveLines(scored);
  const { points } = lines[0];
  const marker =
    shown >= points[0].x && shown <= points.at(-1)!.x ? { x: shown, label: text.shownAbove } : undefined;
  return (
    <div className="card score-curves">
      <Figure
        title={text.curves}
        note={text.curvesNote(points[0].x)}
        data={() => lineData({ lines, ...axes })}
      >
        <ChartBox>
          {(width) => (
            <LineChart
              label={text.curves}
              width={width}
              height={320}
              lines={lines}
              marker={marker}
              onPick={onShow}
              {...axes}
            />
          )}
        </ChartBox>
      </Figure>
    </div>
  );
}
