import { useEffect, type ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { LineChart, lineData } from '../../charts/LineChart';
import { themeText } from '../../messages/themes';
import { useText } from '../../messages/use-text';
import { cancelThemeTrials, tryThemeCounts, useThemes } from '../../state/themes';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { RunStatus } from '../../ui/RunStatus';

/** Tries several numbers of themes when it is first shown. */
export function CountTrials({ onPick }: { onPick(this: void, count: number): void }): ReactNode {
  const text = useText(themeText);
  const trials = useThemes((state) => state.trials);
  const run = useThemes((state) => state.trialRun);
  const current = useThemes((state) => state.overview?.themes.length);
  useEffect(() => {
    if (useThemes.getState().trialRun.status === 'idle') void tryThemeCounts();
  }, []);
  const scores = [
    { score: 'heldOut', title: text.heldOut, axis: text.heldOutAxis },
    { score: 'coherence', title: text.meanCoherence, axis: text.coherenceAxis },
  ] as const;
  const isInRange = current && trials[0]?.count <= current && current <= trials.at(-1)!.count;
  return (
    <>
      <p className="soft">{text.trialsNote}</p>
      <RunStatus run={run} onCancel={cancelThemeTrials} onRetry={() => void tryThemeCounts()} />
      {trials.length > 0 && (
        <>
          {scores.map(({ score, title, axis }) => {
            const points = trials.map((trial) => ({ x: trial.count, y: trial[score] }));
            const chart = {
              lines: [{ colour: 'var(--accent)', points }],
              across: { title: text.count, whole: true },
              up: { title: axis },
            };
            const marker = isInRange ? { x: current, label: text.now } : undefined;
            return (
              <Figure key={score} level={3} title={title} data={() => lineData(chart)}>
                <ChartBox>
                  {(width) => (
                    <LineChart
                      {...chart}
                      label={title}
                      width={width}
                      height={170}
                      marker={marker}
                      onPick={onPick}
                    />
                  )}
                </ChartBox>
              </Figure>
            );
          })}
          <h3>{text.use}</h3>
          <div className="row">
            {trials.map(({ count }) => (
              <Button key={count} onPress={() => onPick(count)}>
                {text.themeCount(count)}
              </Button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
