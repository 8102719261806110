import { useCallback, useDeferredValue, type ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { TopicGraphChart } from '../../charts/TopicGraphChart';
import type { ShownSummary } from '../../engine/project/topics-view';
import { commonText } from '../../messages/common';
import { useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { read } from '../../state/reader';
import { topicsService } from '../../state/topics';
import { settled, useQuery } from '../../state/use-query';
import type { DrawnGraph } from '../../workers/services/topics';

/** The graph is unset until it is this topic's. */
export function useTopicGraph({ id, contents }: ShownSummary): { graph?: DrawnGraph; error?: unknown } {
  const { value, error, waiting } = useQuery<DrawnGraph>(
    // oxlint-disable-next-line react/exhaustive-deps -- a correction keeps a topic's id but may change its documents
    useCallback((signal) => settled().then(() => topicsService().graph(id, { signal })), [id, contents]),
  );
  // Its dots are many, so they are drawn in the background.
  const isDrawn = useDeferredValue(value) === value;
  return { graph: !waiting && isDrawn ? value : undefined, error };
}

interface Props {
  graph?: DrawnGraph;
  /** To mark in the document that a click opens. */
  terms: number[];
  height: number;
}

export function TopicGraph({ graph, terms, height }: Props): ReactNode {
  const { precision } = useOpenProject().summary;
  const { loading } = useText(commonText);
  return (
    <ChartBox>
      {(width) =>
        graph ? (
          <TopicGraphChart
            graph={graph}
            precision={precision}
            width={width}
            height={height}
            onOpen={(position) => read({ documents: graph.documents, position, terms })}
          />
        ) : (
          <p className="waiting-area" style={{ height }}>
            {loading}
          </p>
        )
      }
    </ChartBox>
  );
}
