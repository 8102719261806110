import { useCallback, type ReactNode } from 'react';
import type { TopicSummary } from '../../engine/summaries/topic-summary';
import { themeText } from '../../messages/themes';
import { useText } from '../../messages/use-text';
import { hrefOf } from '../../state/route';
import { themesService, useThemes } from '../../state/themes';
import { Mixture } from './Mixture';
import { useModelQuery } from './use-model-query';

export default function TopicAside({ topic: { id } }: { topic: TopicSummary }): ReactNode {
  const text = useText(themeText);
  const isLearnt = useThemes((state) => state.overview !== undefined);
  const shares = useModelQuery(useCallback(() => themesService().ofTopic(id), [id]));
  if (!isLearnt) return <a href={hrefOf('themes')}>{text.learnFirst}</a>;
  return <Mixture title={text.ofTopic} shares={shares} />;
}
