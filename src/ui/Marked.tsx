import type { ReactNode } from 'react';
import { inOrder, type MarkedText } from '../engine/summaries/marked-text';

export function Marked({ text, marks }: MarkedText): ReactNode {
  const pieces: ReactNode[] = [];
  let written = 0;
  for (const [start, end] of inOrder(marks)) {
    if (start < written) continue;
    pieces.push(text.slice(written, start), <mark key={start}>{text.slice(start, end)}</mark>);
    written = end;
  }
  return [...pieces, text.slice(written)];
}
