import { useCallback, type ReactNode } from 'react';
import type { ShownSummary } from '../../engine/project/topics-view';
import type { TimeRange } from '../../engine/summaries/series';
import { commonText } from '../../messages/common';
import { formatPeriod } from '../../messages/dates';
import { topicText } from '../../messages/topics';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { topicsService } from '../../state/topics';
import { useQuery } from '../../state/use-query';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Problem';
import { DocumentList } from '../documents/DocumentList';

interface Props {
  topic: ShownSummary;
  /** Lists only this bin's documents. */
  bin?: TimeRange;
  onClearBin(this: void): void;
}

export function TopicDocuments({ topic, bin, onClearBin }: Props): ReactNode {
  const { id, terms } = topic;
  const { summary, session } = useOpenProject();
  const text = useText(topicText);
  const common = useText(commonText);
  const language = useLanguage();
  const termList = terms.join();
  const {
    value: listed,
    error,
    waiting,
  } = useQuery(
    useCallback(
      () => topicsService().listing({ id, range: bin, terms }),
      // oxlint-disable-next-line react/exhaustive-deps -- every view brings new objects, so what they hold is compared
      [session, id, topic.contents, termList, bin],
    ),
  );
  const count = listed?.documents.length ?? topic.size;
  const title = bin
    ? text.documentsIn(count, formatPeriod(bin[0], bin[1] - 1, summary.precision, language))
    : common.documents(topic.size);
  return (
    <section className="stack tight" aria-busy={waiting}>
      <div className="row apart">
        <h3>{title}</h3>
        {bin && <Button onPress={onClearBin}>{text.allDocuments}</Button>}
      </div>
      {error !== undefined && <Problem error={error} />}
      {listed && <DocumentList label={title} {...listed} />}
    </section>
  );
}
