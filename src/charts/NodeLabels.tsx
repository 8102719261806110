import type { ReactNode } from 'react';
import { fitText, textWidth } from './fit-text';

interface Props {
  dots: { x: number; y: number; r: number }[];
  labels: (string | undefined)[];
  width: number;
}

const MOST_TRIED = 60;
const WIDEST = 110;
const LINE_HEIGHT = 12;

/** Names a graph's first dots, each above or else under it, and leaves out a name that would cover another. */
export function NodeLabels({ dots, labels, width }: Props): ReactNode {
  const placed: { text: string; x: number; y: number; reach: number }[] = [];
  for (const node of [...labels.keys()].filter((at) => labels[at]).slice(0, MOST_TRIED)) {
    const dot = dots[node];
    const text = fitText(labels[node]!, WIDEST);
    const reach = textWidth(text) / 2 + 2;
    const x = Math.min(Math.max(dot.x, reach), width - reach);
    const y = [dot.y - dot.r - 3, dot.y + dot.r + LINE_HEIGHT - 1].find((at) =>
      placed.every(
        (other) => Math.abs(other.y - at) >= LINE_HEIGHT || Math.abs(other.x - x) >= other.reach + reach,
      ),
    );
    if (y !== undefined) placed.push({ text, x, y, reach });
  }
  return placed.map(({ text, x, y }, at) => (
    <text key={at} className="halo" x={x.toFixed(1)} y={y.toFixed(1)} textAnchor="middle">
      {text}
    </text>
  ));
}
