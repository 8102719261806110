import type { ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { TopicGraphChart } from '../../charts/TopicGraphChart';
import { isoDate } from '../../engine/corpus/clock';
import type { TopicSummary } from '../../engine/summaries/topic-summary';
import { commonText } from '../../messages/common';
import { topicText } from '../../messages/topics';
import { useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { read } from '../../state/reader';
import type { Query } from '../../state/use-query';
import type { TableData } from '../../ui/DataTable';
import { Figure } from '../../ui/Figure';
import { Problem } from '../../ui/Problem';
import type { DrawnGraph } from '../../workers/services/topics';

const HEIGHT = 260;

interface Props {
  query: Query<DrawnGraph>;
  topic: Pick<TopicSummary, 'label' | 'terms'>;
}

export function TopicGraphFigure({ query, topic: { label, terms } }: Props): ReactNode {
  const { summary } = useOpenProject();
  const text = useText(topicText);
  const { loading } = useText(commonText);
  if (query.error) return <Problem error={query.error} />;
  const graph = query.waiting ? undefined : query.value;
  const isPart = graph && graph.nodeCount > graph.documents.length;
  const note = isPart
    ? `${text.graphNote} ${text.graphPart(graph.documents.length, graph.nodeCount)}`
    : text.graphNote;
  const data = (): TableData => ({
    header: text.graphColumns,
    rows:
      graph?.headlines.map((headline, node) => [
        headline,
        isoDate(graph.times[node], summary),
        Number(graph.centrality[node].toFixed(3)),
        graph.copies[node],
      ]) ?? [],
  });
  return (
    <Figure level={3} title={text.graph} subject={label} note={note} data={data}>
      {graph ? (
        <ChartBox>
          {(width) => (
            <TopicGraphChart
              graph={graph}
              precision={summary.precision}
              width={width}
              height={HEIGHT}
              onOpen={(position) => read({ documents: graph.documents, position, terms })}
            />
          )}
        </ChartBox>
      ) : (
        <p className="waiting-area" style={{ height: HEIGHT }}>
          {loading}
        </p>
      )}
    </Figure>
  );
}
