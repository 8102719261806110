import { clockOf, type TimeUnit } from '../engine/corpus/clock';
import { FALSE_DISCOVERY_RATE } from '../engine/hot-topics/significance-level';
import type { TimeFrame } from '../engine/summaries/corpus-summary';
import { countWithin } from '../engine/summaries/series';
import type { TopicSummary } from '../engine/summaries/topic-summary';
import type { Language } from './catalogue';
import { topicText } from './topics';

/** "41 of them came in 9 days; 3 would be usual." Empty for a method that doesn't say. */
export function describeUnusual(
  { start, end, significance, series, size }: TopicSummary,
  { extent, precision }: TimeFrame,
  chosenUnit: TimeUnit | undefined,
  language: Language,
): string {
  if (!significance) return '';
  const text = topicText[language];
  const { unit } = clockOf([extent[0], extent[1] - 1], precision, chosenUnit);
  const { length } = clockOf([start, end], precision, unit);
  const facts = text.unusual(significance.observed, size, length, unit, significance.expected);
  // The test counts each text once, and the bars count every copy.
  const sentence =
    countWithin(series, [start, end + 1]) > significance.observed ? text.copiesAside + facts : facts;
  return significance.q > FALSE_DISCOVERY_RATE ? `${sentence} ${text.mayBeChance}` : sentence;
}
