import type { ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { LineChart, lineData } from '../../charts/LineChart';
import { commonText } from '../../messages/common';
import { themeText } from '../../messages/themes';
import { useText } from '../../messages/use-text';
import { cancelThemes, continueThemes, pauseThemes, useThemes } from '../../state/themes';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { RunStatus } from '../../ui/RunStatus';

/** Progress with Pause, Continue and Cancel, for as long as sweeps are left. */
export function TrainingStatus({ onRetry }: { onRetry(this: void): void }): ReactNode {
  const text = useText(themeText);
  const common = useText(commonText);
  const { run, paused, overview, settings } = useThemes();
  const isUnderWay =
    overview && overview.sweeps < settings.sweeps && ['running', 'done'].includes(run.status);
  if (!isUnderWay) return <RunStatus run={run} onCancel={cancelThemes} onRetry={onRetry} />;
  return (
    <div className="run-status">
      <span role="status">
        {run.status === 'done' ? text.pausedAt(overview.sweeps, settings.sweeps) : `${common.stages.sample}…`}
      </span>
      <progress aria-label={common.stages.sample} value={overview.sweeps / settings.sweeps} />
      <div className="row">
        <Button onPress={paused ? continueThemes : pauseThemes}>{paused ? text.continue : text.pause}</Button>
        <Button onPress={cancelThemes}>{common.cancel}</Button>
      </div>
    </div>
  );
}

export function LikelihoodFigure(): ReactNode {
  const text = useText(themeText);
  const curve = useThemes((state) => state.curve);
  const all = useThemes((state) => state.settings.sweeps);
  const likelihoods = curve.map(({ likelihood }) => likelihood);
  const done = curve.at(-1)?.sweeps ?? 0;
  const chart = {
    lines: [
      {
        colour: 'var(--accent)',
        points: curve.map(({ sweeps, likelihood }) => ({ x: sweeps, y: likelihood })),
      },
    ],
    across: { title: text.passes, whole: true, domain: [0, all] as [number, number] },
    up: {
      title: text.fit,
      domain: [Math.floor(Math.min(...likelihoods)), Math.floor(Math.max(...likelihoods)) + 1] as [
        number,
        number,
      ],
    },
  };
  return (
    <Figure
      level={3}
      title={done < all ? text.pass(done, all) : text.finished(all)}
      note={text.fitNote}
      data={() => lineData(chart)}
    >
      <ChartBox>{(width) => <LineChart {...chart} label={text.fit} width={width} height={150} />}</ChartBox>
    </Figure>
  );
}
