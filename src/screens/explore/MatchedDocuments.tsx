import { memo, useCallback, type ReactNode } from 'react';
import type { TimelineSelection } from '../../charts/Timeline';
import { commonText } from '../../messages/common';
import { formatPeriod } from '../../messages/dates';
import { exploreText } from '../../messages/explore';
import { isolated } from '../../messages/isolated';
import { useLanguage, useText } from '../../messages/use-text';
import { exploreService, useExplore } from '../../state/explore';
import { useOpenProject } from '../../state/project';
import { useQuery } from '../../state/use-query';
import { Problem } from '../../ui/Problem';
import type { Source } from '../../workers/services/explore';
import { DocumentList } from '../documents/DocumentList';

/** The id of the row of all matches. No value is empty, so it can't clash with a group's. */
export const ALL = '';

function Documents({ source, selection }: { source: Source; selection: TimelineSelection }): ReactNode {
  const common = useText(commonText);
  const { noMatches } = useText(exploreText);
  const language = useLanguage();
  const { session, summary } = useOpenProject();
  const column = useExplore((state) => state.splitBy);
  const { id, bin } = selection;
  const {
    value: listed,
    error,
    waiting,
  } = useQuery(
    useCallback(() => {
      const within = id === ALL || column === undefined ? undefined : { column, value: id };
      return exploreService().listing({ ...source, within, range: bin });
      // oxlint-disable-next-line react/exhaustive-deps -- a new session must be asked again
    }, [session, source, column, id, bin]),
  );
  if (error !== undefined) return <Problem error={error} />;
  if (!listed) return null;
  const title = [
    common.documents(listed.documents.length),
    isolated(id),
    bin && formatPeriod(bin[0], bin[1] - 1, summary.precision, language),
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <section className="card stack tight explore-documents" aria-busy={waiting}>
      <h2>{title}</h2>
      {listed.documents.length > 0 ? (
        <DocumentList label={title} {...listed} />
      ) : (
        <p className="soft">{noMatches}</p>
      )}
    </section>
  );
}

export const MatchedDocuments = memo(Documents);
