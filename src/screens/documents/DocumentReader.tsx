import { Fragment, useCallback, type ComponentType, type ReactNode } from 'react';
import { formatDate } from '../../messages/dates';
import { documentText } from '../../messages/documents';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { read, type Reading } from '../../state/reader';
import { useQuery } from '../../state/use-query';
import { IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Marked } from '../../ui/Marked';
import { Problem } from '../../ui/Problem';
import type { DocumentsService } from '../../workers/services/documents';
import './documents.css';

// What other screens know of a document, such as its themes.
const asides = import.meta.glob<ComponentType<{ document: number }>>('../*/DocumentAside.tsx', {
  eager: true,
  import: 'default',
});

export default function DocumentReader({ reading }: { reading: Reading }): ReactNode {
  const { session, summary } = useOpenProject(reading.project);
  const text = useText(documentText);
  const language = useLanguage();
  const { documents, position, terms, query } = reading;
  const { value: view, error } = useQuery(
    useCallback(
      () =>
        session.service<DocumentsService>('documents').whole({ document: documents[position], terms, query }),
      [session, documents, position, terms, query],
    ),
  );
  if (error !== undefined)
    return (
      <Dialog narrow title={text.unreadable} onClose={() => read()}>
        <Problem error={error} />
      </Dialog>
    );
  if (!view) return null;
  const date = formatDate(view.time, summary.precision, language);
  const step = (by: number): void =>
    read({ ...reading, position: (position + by + documents.length) % documents.length });
  return (
    <Dialog title={view.title.text ? <Marked {...view.title} /> : date} onClose={() => read()}>
      {view.title.text && <p className="soft">{date}</p>}
      <p className="document-text" dir="auto">
        <Marked {...view.text} />
      </p>
      {view.tags.length > 0 && (
        <ul className="chips">
          {view.tags.map((tag) => (
            <li key={tag} className="chip" dir="auto">
              {tag}
            </li>
          ))}
        </ul>
      )}
      {!reading.project &&
        Object.entries(asides).map(([path, Aside]) => <Aside key={path} document={view.document} />)}
      {view.fields.length > 0 && (
        <details>
          <summary className="soft">{text.otherColumns}</summary>
          <dl className="document-fields">
            {view.fields.map(([name, value], column) => (
              <Fragment key={column}>
                <dt className="soft">{name}</dt>
                <dd dir="auto">{value}</dd>
              </Fragment>
            ))}
          </dl>
        </details>
      )}
      {documents.length > 1 && (
        <div className="row apart">
          <IconButton icon="left" label={text.previous} onPress={() => step(-1)} />
          <span className="soft small">{text.position(position + 1, documents.length)}</span>
          <IconButton icon="right" label={text.next} onPress={() => step(1)} />
        </div>
      )}
    </Dialog>
  );
}
