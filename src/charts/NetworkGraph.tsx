import { arc, extent, minIndex, pointer, select, zoom, zoomIdentity, type D3ZoomEvent } from 'd3';
import {
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { Layout, Links } from '../engine/network/lay-out.task';
import { chartText } from '../messages/charts';
import { useText } from '../messages/use-text';
import { ChartTip } from './ChartBox';
import { NodeLabels } from './NodeLabels';

export interface GraphNode {
  /** From 0 to 1: the dot's area grows with it. */
  weight: number;
  /** Several colours make a pie. */
  colours: string[];
  /** Written above the dot, where there is room. Earlier nodes come first. */
  label?: string;
}

interface Props {
  label: string;
  width: number;
  height: number;
  layout: Layout;
  links: Links;
  /** Keep the array the same between renders: it is what the picture is cached on. */
  nodes: GraphNode[];
  describe(this: void, node: number): ReactNode;
  onOpen?(this: void, node: number): void;
  /** Drawn over the graph, unzoomed: a legend. */
  children?: ReactNode;
}

const MARGIN = 24;
const LEGEND_ROOM = 22;
const LARGEST_SCALE = 1.8;
const LARGEST_LABELLED_SCALE = 3;
const REACH = 14;

function place(
  { x, y }: Layout,
  nodes: GraphNode[],
  width: number,
  height: number,
): { x: number; y: number; r: number }[] {
  const [left = 0, right = 0] = extent(x);
  const [top = 0, bottom = 0] = extent(y);
  const scale = Math.min(
    nodes.some(({ label }) => label) ? LARGEST_LABELLED_SCALE : LARGEST_SCALE,
    (width - 2 * MARGIN) / (right - left),
    (height - 2 * MARGIN) / (bottom - top),
  );
  const largest = Math.max(3.2, Math.min(10, 8 * scale));
  return nodes.map(({ weight }, node) => ({
    x: width / 2 + scale * (x[node] - (left + right) / 2),
    y: height / 2 + scale * (y[node] - (top + bottom) / 2),
    r: largest * (0.4 + 0.6 * Math.sqrt(weight)),
  }));
}

function Dot({ x, y, r, colours }: { x: number; y: number; r: number; colours: string[] }): ReactNode {
  if (colours.length === 1)
    return <circle cx={x.toFixed(1)} cy={y.toFixed(1)} r={r.toFixed(1)} fill={colours[0]} />;
  const turn = (2 * Math.PI) / colours.length;
  return colours.map((colour, slice) => (
    <path
      key={slice}
      transform={`translate(${x.toFixed(1)},${y.toFixed(1)})`}
      d={arc()({ innerRadius: 0, outerRadius: r, startAngle: slice * turn, endAngle: (slice + 1) * turn })!}
      fill={colour}
    />
  ));
}

/** A graph that a worker has laid out. It is drawn once; zooming and pointing only move things over it. */
export function NetworkGraph({
  label,
  width,
  height,
  layout,
  links,
  nodes,
  describe,
  onOpen,
  children,
}: Props): ReactNode {
  const text = useText(chartText);
  const keysId = useId();
  const svg = useRef<SVGSVGElement>(null);
  const [view, setView] = useState(zoomIdentity);
  const [pointed, setPointed] = useState<number>();
  const graphHeight = height - (children ? LEGEND_ROOM : 0);

  const dots = useMemo(() => place(layout, nodes, width, graphHeight), [layout, nodes, width, graphHeight]);
  const picture = useMemo(() => {
    const point = (node: number): string => `${dots[node].x.toFixed(1)},${dots[node].y.toFixed(1)}`;
    const lines = Array.from(links.source, (source, at) => `M${point(source)}L${point(links.target[at])}`);
    return (
      <>
        <path className="links" d={lines.join('')} strokeWidth={lines.length > 600 ? 0.5 : 1} />
        <g className="nodes">
          {dots.map((dot, node) => <Dot key={node} {...dot} colours={nodes[node].colours} />).toReversed()}
        </g>
        <NodeLabels dots={dots} labels={nodes.map((node) => node.label)} width={width} />
      </>
    );
  }, [dots, links, nodes, width]);

  const zooming = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([1, 12])
        .translateExtent([
          [0, 0],
          [width, height],
        ])
        // The plain wheel and a single finger are left to scroll the page.
        .filter((event: WheelEvent & TouchEvent) =>
          event.type === 'wheel' ? event.ctrlKey || event.metaKey : event.touches?.length !== 1,
        )
        .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => setView(transform)),
    [width, height],
  );
  useEffect(() => {
    zooming.transform(select(svg.current!).call(zooming), zoomIdentity);
  }, [zooming, layout]);

  const nodeAt = (event: MouseEvent): number | undefined => {
    const [x, y] = view.invert(pointer(event, svg.current));
    const distances = dots.map((dot) => Math.hypot(dot.x - x, dot.y - y) * view.k);
    const node = minIndex(distances);
    return distances[node] < REACH ? node : undefined;
  };
  const open = (node?: number): void => {
    if (node !== undefined) onOpen?.(node);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    const factor = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 }[event.key];
    if (step) setPointed(pointed === undefined ? 0 : (pointed + step + dots.length) % dots.length);
    else if (factor && !event.ctrlKey && !event.metaKey) zooming.scaleBy(select(svg.current!), factor);
    else if (event.key === 'Enter') open(pointed);
    else return;
    event.preventDefault();
  };

  const dot = pointed === undefined ? undefined : dots[pointed];
  return (
    <div className="chart-box">
      {/* oxlint-disable jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/no-noninteractive-tabindex -- an application takes its own keys */}
      <svg
        ref={svg}
        className="chart network"
        width={width}
        height={height}
        role="application"
        aria-label={label}
        aria-describedby={keysId}
        tabIndex={0}
        style={dot && onOpen && { cursor: 'pointer' }}
        onMouseMove={(event) => setPointed(nodeAt(event))}
        onMouseLeave={() => setPointed(undefined)}
        onBlur={() => setPointed(undefined)}
        onClick={(event) => open(nodeAt(event))}
        onKeyDown={onKeyDown}
      >
        <desc id={keysId}>{text.graphKeys}</desc>
        <g transform={view.toString()}>
          {picture}
          {dot && <circle className="pointed" cx={dot.x} cy={dot.y} r={dot.r + 1} />}
        </g>
        {children}
      </svg>
      {dot && (
        <ChartTip x={view.applyX(dot.x)} y={view.applyY(dot.y)} width={width}>
          {describe(pointed!)}
        </ChartTip>
      )}
    </div>
  );
}
