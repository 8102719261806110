import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import './charts.css';

/** Gives a chart the width that it has to fill. */
export function ChartBox({ children }: { children(this: void, width: number): ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = box.current!;
    const measure = (): void => setWidth(Math.floor(element.clientWidth));
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} className="chart-box">
      {width > 0 && children(width)}
    </div>
  );
}

interface TipProps {
  x: number;
  y: number;
  /** The chart's width: the tip opens towards the side with more room. */
  width: number;
  children: ReactNode;
}

/** A note above a point of the chart, placed beside the `<svg>` in a `ChartBox`. */
export function ChartTip({ x, y, width, children }: TipProps): ReactNode {
  const side = x < width / 2 ? { left: x + 8 } : { right: width - x + 8 };
  return (
    <div role="status" dir="auto" className="chart-tip" style={{ ...side, top: y - 6, translate: '0 -100%' }}>
      {children}
    </div>
  );
}
