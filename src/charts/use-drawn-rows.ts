import { startTransition, useEffect, useState, type RefObject } from 'react';

/** Longer than the gaps in a drag. */
const REST_MS = 200;

/**
 * Says which rows of a tall chart to draw, by their distance from its top. While `stage` keeps changing,
 * as under a brush, those are only the rows in the window. The others follow once it rests.
 */
export function useDrawnRows(
  chart: RefObject<Element | null>,
  stage: { height: number },
): { drawsAll: boolean; isDrawn: (top: number) => boolean } {
  const { height } = stage;
  const [rested, setRested] = useState<unknown>();
  const [scrolledPast, setScrolledPast] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setRested(stage)), REST_MS);
    return () => clearTimeout(timer);
  }, [stage]);
  useEffect(() => {
    const follow = (): void =>
      setScrolledPast(height * Math.floor(-(chart.current?.getBoundingClientRect().top ?? 0) / height));
    follow();
    addEventListener('scroll', follow, { passive: true });
    return () => removeEventListener('scroll', follow);
  }, [chart, height]);
  const drawsAll = rested === stage || matchMedia('print').matches;
  const isDrawn = (top: number): boolean =>
    drawsAll || (top >= scrolledPast - 2 * height && top < scrolledPast + innerHeight + 2 * height);
  return { drawsAll, isDrawn };
}
