import { useCallback, type ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { LineChart, lineData } from '../../charts/LineChart';
import type { TopicSummary } from '../../engine/summaries/topic-summary';
import { commonText } from '../../messages/common';
import { srText } from '../../messages/sr-explained';
import { useText } from '../../messages/use-text';
import { projectService } from '../../state/project';
import { useTopics } from '../../state/topics';
import { useQuery } from '../../state/use-query';
import { Figure } from '../../ui/Figure';
import { Problem } from '../../ui/Problem';
import type { SrExplainedService } from '../../workers/services/sr-explained';

const HEIGHT = 230;

/** G(k) along the ranking from which the topic's core was cut. */
export function DensityFigure({ topic, colour }: { topic?: TopicSummary; colour: string }): ReactNode {
  const text = useText(srText);
  const { loading } = useText(commonText);
  const settings = useTopics((state) => state.settings);
  const isRunning = useTopics(({ run }) => run.status === 'running');
  // Once the search is over, its worker and the network in it are free for this.
  const id = isRunning ? undefined : topic?.id;
  const { value, waiting, error } = useQuery(
    useCallback(
      async (signal) =>
        id === undefined
          ? undefined
          : projectService<SrExplainedService>('sr-explained').curve({ settings, id }, { signal }),
      [settings, id],
    ),
  );
  if (error) return <Problem error={error} />;
  const curve = waiting ? undefined : value;
  const chart = {
    lines: [{ colour, points: curve?.points.map(({ k, density }) => ({ x: k, y: density })) ?? [] }],
    across: { title: text.ranking, whole: true },
    up: { title: text.density },
  };
  return (
    <div className="card">
      <Figure title={text.cut(topic?.label)} note={text.cutNote} data={() => lineData(chart)}>
        {curve ? (
          <ChartBox>
            {(width) => (
              <LineChart
                {...chart}
                label={text.density}
                width={width}
                height={HEIGHT}
                marker={{ x: curve.cut, label: text.cutAt(curve.cut) }}
              />
            )}
          </ChartBox>
        ) : (
          <p className="waiting-area" style={{ height: HEIGHT }}>
            {waiting || isRunning ? loading : text.noCore}
          </p>
        )}
      </Figure>
    </div>
  );
}
