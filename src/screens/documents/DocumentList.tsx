import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useCallback, useRef, useState, type ReactNode } from 'react';
import { count } from '../../messages/catalogue';
import { formatDate } from '../../messages/dates';
import { documentText } from '../../messages/documents';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { read, type Reading } from '../../state/reader';
import { useQuery } from '../../state/use-query';
import { Select } from '../../ui/fields';
import { Marked } from '../../ui/Marked';
import { Problem } from '../../ui/Problem';
import type { DocumentsService, DocumentView } from '../../workers/services/documents';
import './documents.css';

interface Props extends Omit<Reading, 'position'> {
  label: string;
  /** Keep the array the same between renders. */
  documents: Uint32Array;
  /** Those of the first documents, if they are known already. */
  firstViews?: DocumentView[];
}

const ROW_HEIGHT = 88;
const FETCHED_TOGETHER = 20;
// Browsers cap an element's height, so a longer list is shown a part at a time.
const MOST_ROWS = 100_000;

function Rows({ label, documents, firstViews, terms, query, project }: Props): ReactNode {
  const { session, summary } = useOpenProject(project);
  const language = useLanguage();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- this component is not memoised
  const list = useVirtualizer({
    count: documents.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
    // So that the first drawing has rows, before the list is measured.
    initialRect: { width: 0, height: 5 * ROW_HEIGHT },
  });
  const rows = list.getVirtualItems();
  const from = FETCHED_TOGETHER * Math.floor((rows[0]?.index ?? 0) / FETCHED_TOGETHER);
  const known = (rows.at(-1)?.index ?? 0) < (firstViews?.length ?? 0) ? firstViews : undefined;
  const { value: fetched, error } = useQuery(
    useCallback(
      async () =>
        known ??
        session
          .service<DocumentsService>('documents')
          .excerpts({ documents: documents.slice(from, from + 2 * FETCHED_TOGETHER), terms, query }),
      [known, session, documents, from, terms, query],
    ),
  );
  const views = known ?? fetched;
  return (
    <div ref={scroller} className="document-list">
      {error !== undefined && <Problem error={error} />}
      <ul aria-label={label} style={{ height: list.getTotalSize() }}>
        {rows.map(({ index, start }) => {
          const view = views?.find(({ document }) => document === documents[index]);
          return (
            <li
              key={index}
              style={{ top: start, height: ROW_HEIGHT }}
              aria-posinset={index + 1}
              aria-setsize={documents.length}
            >
              {view && (
                <button
                  type="button"
                  onClick={() => read({ documents, position: index, terms, query, project })}
                >
                  <span className="soft small">{formatDate(view.time, summary.precision, language)}</span>
                  <span className="excerpt" dir="auto">
                    {view.title.text && (
                      <strong>
                        <Marked {...view.title} />{' '}
                      </strong>
                    )}
                    <Marked {...view.text} />
                  </span>
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Parts(props: Props): ReactNode {
  const { label, documents } = props;
  const text = useText(documentText);
  const partAt = (start: number): { of: Uint32Array; start: number; documents: Uint32Array } => ({
    of: documents,
    start,
    documents: documents.subarray(start, start + MOST_ROWS),
  });
  const [part, setPart] = useState(() => partAt(0));
  if (part.of !== documents) setPart(partAt(0));
  if (documents.length === 0) return <p className="soft">{text.none}</p>;
  const parts = Array.from({ length: Math.ceil(documents.length / MOST_ROWS) }, (_, at) => ({
    value: String(at * MOST_ROWS),
    label: `${count(at * MOST_ROWS + 1)}–${count(Math.min((at + 1) * MOST_ROWS, documents.length))}`,
  }));
  return (
    <>
      {parts.length > 1 && (
        <Select
          label={label}
          value={String(part.start)}
          choices={parts}
          onChange={(start) => setPart(partAt(Number(start)))}
        />
      )}
      <Rows
        key={`${part.documents[0]} ${part.documents.length}`}
        {...props}
        documents={part.documents}
        firstViews={part.start === 0 ? props.firstViews : undefined}
      />
    </>
  );
}

/** Any number of documents, of which only those in view are fetched. A click opens one. */
export const DocumentList = memo(Parts);
