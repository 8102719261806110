import { seriesColour } from '../../charts/colours';
import type { Precision } from '../../engine/corpus/corpus';
import type { TopicSettings } from '../../engine/hot-topics/settings';
import { DEFAULT_SEED } from '../../engine/numbers/random';
import type { ChosenMethod } from '../../engine/project/saved-comparison';
import type { Language } from '../../messages/catalogue';
import { commonText } from '../../messages/common';
import { compareText } from '../../messages/compare';
import { formatPeriod } from '../../messages/dates';
import { methodText } from '../../messages/methods';
import { topicText } from '../../messages/topics';
import type { Contender } from '../../state/comparison';
import type { ListKey, TopicMark } from '../../workers/services/compare';

/** A method's topics, or the true ones, as every part of the screen names and colours them. */
export interface TopicList {
  key: ListKey;
  name: string;
  colour: string;
  topics: TopicMark[];
}

export type NamedContender = Contender & Pick<TopicList, 'name' | 'colour'>;

/** The method, and whatever sets it apart from its defaults. */
function nameOf({ method, tau, count, timeUnit, seed }: TopicSettings, language: Language): string {
  const text = compareText[language];
  return [
    methodText[language][method]?.name ?? method,
    method === 'sr' && tau.rule === 'number' && `τ ${tau.value}`,
    method === 'sr' &&
      tau.rule === 'paper' &&
      text.paperRule(Math.round(100 * tau.alike), Math.round(100 * tau.apart)),
    timeUnit && topicText[language].units[timeUnit].toLowerCase(),
    count && text.first(count),
    seed !== DEFAULT_SEED && text.seed(seed),
  ]
    .filter(Boolean)
    .join(', ');
}

export function nameContenders<Method extends ChosenMethod>(
  contenders: Method[],
  language: Language,
): (Method & Pick<TopicList, 'name' | 'colour'>)[] {
  const names = contenders.map(({ settings }) => nameOf(settings, language));
  return contenders.map((contender, at) => {
    const earlier = names.slice(0, at).filter((name) => name === names[at]).length;
    return {
      ...contender,
      name: earlier > 0 ? `${names[at]} (${earlier + 1})` : names[at],
      colour: seriesColour(contender.key),
    };
  });
}

/** "No. 3 · 4–9 May 2017 · 21 documents". True topics have no rank. */
export function detailOf(
  { key, topics }: TopicList,
  rank: number,
  precision: Precision,
  language: Language,
): string {
  const { start, end, size } = topics[rank];
  return [
    ...(key === 'truth' ? [] : [compareText[language].rank(rank + 1)]),
    formatPeriod(start, end, precision, language),
    commonText[language].documents(size),
  ].join(' · ');
}
