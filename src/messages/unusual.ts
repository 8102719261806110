import { clockOf, type TimeUnit } from '../engine/corpus/clock';
import { FALSE_DISCOVERY_RATE } from '../engine/hot-topics/significance-level';
import type { Topic } from '../engine/hot-topics/topic';
import type { TimeFrame } from '../engine/summaries/corpus-summary';
import type { Language } from './catalogue';
import { topicText } from './topics';

/** "41 documents in 9 days; 3 would be usual." Empty for a method that doesn't say. */
export function describeUnusual(
  { start, end, significance }: Pick<Topic, 'start' | 'end' | 'significance'>,
  { extent, precision }: TimeFrame,
  chosenUnit: TimeUnit | undefined,
  language: Language,
): string {
  if (!significance) return '';
  const text = topicText[language];
  const { unit } = clockOf([extent[0], extent[1] - 1], precision, chosenUnit);
  const { length } = clockOf([start, end], precision, unit);
  const sentence = text.unusual(significance.observed, length, unit, significance.expected);
  return significance.q > FALSE_DISCOVERY_RATE ? `${sentence} ${text.mayBeChance}` : sentence;
}
