import type { ReactNode } from 'react';
import type { TopicSummary } from '../../engine/summaries/topic-summary';
import { srText } from '../../messages/sr-explained';
import { useText } from '../../messages/use-text';
import { hrefOf } from '../../state/route';
import { useTopics } from '../../state/topics';

export default function TopicAside({ topic }: { topic: TopicSummary }): ReactNode {
  const text = useText(srText);
  const isSr = useTopics(({ settings }) => settings.method === 'sr');
  return isSr && <a href={hrefOf('sr-explained', topic.id)}>{text.link}</a>;
}
