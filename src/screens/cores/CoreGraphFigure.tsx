import { max } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { seriesColour } from '../../charts/colours';
import { NetworkGraph } from '../../charts/NetworkGraph';
import type { DrawnCores, DrawnNode } from '../../engine/hot-topics/sr/draw-cores.task';
import { coreText } from '../../messages/cores';
import { useText } from '../../messages/use-text';
import { Figure } from '../../ui/Figure';

interface Props {
  result: DrawnCores;
  chosen?: number;
  onChoose(this: void, rank?: number): void;
}

const MOST_SLICES = 6;
const MOST_HEIGHT = 520;

const ranksOf = ({ cores }: DrawnNode): number[] => cores.map((core) => core + 1);

export function CoreGraphFigure({ result, chosen, onChoose }: Props): ReactNode {
  const text = useText(coreText);
  const { nodes, nodeCount, links, linkCount, layout } = result;
  const dots = useMemo(() => {
    const strongest = max(nodes, ({ strength }) => strength)!;
    return nodes.map(({ name, cores, strength }) => {
      const isLit = chosen === undefined ? cores.length > 0 : cores.includes(chosen);
      const chosenFirst = cores.toSorted((a, b) => Number(b === chosen) - Number(a === chosen));
      return {
        weight: strength / strongest,
        colours: isLit ? chosenFirst.slice(0, MOST_SLICES).map(seriesColour) : ['var(--neutral-mark)'],
        label: isLit || chosen === undefined ? name : undefined,
      };
    });
  }, [nodes, chosen]);
  const notes = [
    text.graphNote,
    nodes.length < nodeCount
      ? text.graphPart(nodes.length, nodeCount)
      : links.source.length < linkCount && text.graphThinned,
  ];
  /** Each click on a node moves on to the next of its cores. */
  const chooseNext = (node: number): void =>
    onChoose(nodes[node].cores[nodes[node].cores.indexOf(chosen ?? -1) + 1]);
  return (
    <div className="card">
      <Figure
        title={text.graph}
        note={notes.filter(Boolean).join(' ')}
        hint={text.graphHint}
        data={() => ({
          header: text.graphColumns,
          rows: nodes.map((node) => [node.name, ranksOf(node).join(', '), node.strength]),
        })}
      >
        <ChartBox>
          {(width) => (
            <NetworkGraph
              label={text.graph}
              width={width}
              height={Math.min(width, MOST_HEIGHT)}
              layout={layout}
              links={links}
              nodes={dots}
              describe={(node) => (
                <>
                  <strong>{nodes[node].name}</strong>
                  {text.inCores(ranksOf(nodes[node]))}
                </>
              )}
              onOpen={chooseNext}
            />
          )}
        </ChartBox>
      </Figure>
    </div>
  );
}
