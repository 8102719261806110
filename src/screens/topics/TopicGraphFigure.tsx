import type { ReactNode } from 'react';
import { isoDate } from '../../engine/corpus/clock';
import type { ShownSummary } from '../../engine/project/topics-view';
import { topicText } from '../../messages/topics';
import { useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import type { TableData } from '../../ui/DataTable';
import { Figure } from '../../ui/Figure';
import { Problem } from '../../ui/Problem';
import { TopicGraph, useTopicGraph } from './TopicGraph';

const HEIGHT = 260;

export function TopicGraphFigure({ topic }: { topic: ShownSummary }): ReactNode {
  const { summary } = useOpenProject();
  const text = useText(topicText);
  const { graph, error } = useTopicGraph(topic);
  if (error) return <Problem error={error} />;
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
    <Figure level={3} title={text.graph} subject={topic.label} note={note} data={data}>
      <TopicGraph graph={graph} terms={topic.terms} height={HEIGHT} />
    </Figure>
  );
}
