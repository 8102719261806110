import { clockOf, startOfStep, timeExtent } from '../corpus/clock';
import type { Calendar, Corpus } from '../corpus/corpus';
import { grainOf, seriesOf, type Series, type TimeRange } from './series';

/** What a time chart needs to know of its corpus. */
export interface TimeFrame extends Calendar {
  extent: TimeRange;
  grain: number;
  volume: Series;
}

export interface CorpusSummary extends TimeFrame {
  size: number;
  tagCount: number;
  trueTopicCount: number;
}

function timeFrameOf({ times, precision, zoneMinutes }: Pick<Corpus, 'times' | keyof Calendar>): TimeFrame {
  const clock = clockOf(timeExtent(times), precision);
  const grain = grainOf(times);
  const extent: TimeRange = [startOfStep(clock, 0), startOfStep(clock, clock.length)];
  return { precision, zoneMinutes, extent, grain, volume: seriesOf(times, grain) };
}

export function summarise(corpus: Corpus): CorpusSummary {
  return {
    ...timeFrameOf(corpus),
    size: corpus.size,
    tagCount: corpus.tags.names.length,
    trueTopicCount: corpus.topics.names.length,
  };
}
