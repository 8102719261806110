import { extent, interpolateViridis, quantileSorted, range as steps } from 'd3';
import { useMemo, type ReactNode } from 'react';
import type { Precision } from '../engine/corpus/corpus';
import { formatDate } from '../messages/dates';
import { topicText } from '../messages/topics';
import { useLanguage, useText } from '../messages/use-text';
import type { DrawnGraph } from '../workers/services/topics';
import { NetworkGraph } from './NetworkGraph';

interface Props {
  graph: DrawnGraph;
  precision: Precision;
  width: number;
  height: number;
  onOpen?(this: void, node: number): void;
}

const LEGEND_STEPS = 12;
const LEGEND_STEP_WIDTH = 7;

/** Viridis without its ends, which vanish on a dark or a light page. */
function timeColour(share: number): string {
  return interpolateViridis(0.28 + 0.6 * Math.min(1, Math.max(0, share)));
}

/** The span that the colours cover: a few strays must not squeeze the rest into one hue. */
function colouredSpan(times: Float64Array): [number, number] {
  const sorted = Array.from(times).toSorted((a, b) => a - b);
  const [first, last] = [0.05, 0.95].map((share) => quantileSorted(sorted, share) ?? 0);
  return first < last ? [first, last] : (extent(times) as [number, number]);
}

/** A topic's documents and their links, coloured by time and sized by centrality. */
export function TopicGraphChart({ graph, precision, width, height, onOpen }: Props): ReactNode {
  const text = useText(topicText);
  const language = useLanguage();
  const [first, last] = useMemo(() => colouredSpan(graph.times), [graph]);
  const nodes = useMemo(
    () =>
      Array.from(graph.times, (time, node) => ({
        weight: graph.centrality[node] ** 2,
        colours: [timeColour(first < last ? (time - first) / (last - first) : 0.5)],
      })),
    [graph, first, last],
  );
  const style =
    precision === 'time' && formatDate(first, 'day', language) !== formatDate(last, 'day', language)
      ? 'day'
      : precision;
  const reach = (LEGEND_STEPS * LEGEND_STEP_WIDTH) / 2;
  const describe = (node: number): ReactNode => (
    <>
      <strong>
        {formatDate(graph.times[node], precision, language)}
        {graph.copies[node] > 0 && ` · ${text.copies(graph.copies[node])}`}
      </strong>
      {graph.headlines[node]}
    </>
  );
  return (
    <NetworkGraph
      label={text.graph}
      width={width}
      height={height}
      layout={graph.layout}
      links={graph.links}
      nodes={nodes}
      describe={describe}
      onOpen={onOpen}
    >
      {first < last && (
        <g transform={`translate(${width / 2},${height - 6})`}>
          <text className="halo" x={-reach - 6} textAnchor="end">
            {formatDate(first, style, language)}
          </text>
          {steps(LEGEND_STEPS).map((step) => (
            <rect
              key={step}
              x={step * LEGEND_STEP_WIDTH - reach}
              y={-8}
              width={LEGEND_STEP_WIDTH + 0.5}
              height={8}
              fill={timeColour(step / (LEGEND_STEPS - 1))}
            />
          ))}
          <text className="halo" x={reach + 6}>
            {formatDate(last, style, language)}
          </text>
        </g>
      )}
    </NetworkGraph>
  );
}
