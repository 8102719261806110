import type { ReactNode } from 'react';
import type { ColumnChoices } from '../../engine/corpus/choices';
import { isoDate } from '../../engine/corpus/clock';
import type { DocumentRecord } from '../../engine/corpus/corpus';
import { formatDate } from '../../messages/dates';
import { importText } from '../../messages/import';
import { useLanguage, useText } from '../../messages/use-text';
import { DataTable } from '../../ui/DataTable';
import type { CorpusPreview, TablePreview } from '../../workers/services/import';

function Labels({ names }: { names: string[] }): ReactNode {
  return (
    <ul className="chips">
      {names.map((name, at) => (
        <li key={at} className="chip">
          {name}
        </li>
      ))}
    </ul>
  );
}

export function FirstDocuments({
  corpus,
  choices,
}: {
  corpus: CorpusPreview;
  choices: ColumnChoices;
}): ReactNode {
  const text = useText(importText);
  const language = useLanguage();
  const { summary, firstDocuments, repeatedIds } = corpus;
  const cells: Record<keyof ColumnChoices, (document: DocumentRecord) => ReactNode> = {
    id: ({ id }) => <span className="import-id one-line soft">{id}</span>,
    date: ({ time }) => (
      <time dateTime={isoDate(time, summary)}>{formatDate(time, summary.precision, language)}</time>
    ),
    title: ({ title }) => <span className="import-heading">{title}</span>,
    text: (document) => <span className="import-text">{document.text}</span>,
    tags: ({ tags }) => <Labels names={tags} />,
    topics: ({ topics }) => <Labels names={topics} />,
  };
  const isShown = {
    id: choices.id,
    date: true,
    title: firstDocuments.some(({ title }) => title),
    text: choices.text.length,
    tags: summary.tagCount,
    topics: firstDocuments.some(({ topics }) => topics.length),
  };
  const roles = (Object.keys(cells) as (keyof ColumnChoices)[]).filter((role) => isShown[role]);
  return (
    <section className="card stack tight import-documents">
      <h2>{text.firstDocuments}</h2>
      <DataTable
        label={text.firstDocuments}
        header={roles.map((role) => text.roles[role])}
        rows={firstDocuments.map((document) => roles.map((role) => cells[role](document)))}
      />
      {repeatedIds > 0 && <p className="soft small">{text.repeatedIds(repeatedIds)}</p>}
    </section>
  );
}

/** While there is no corpus, the table itself helps to choose the columns. */
export function FirstRows({ table: { columns, firstRows } }: { table: TablePreview }): ReactNode {
  const text = useText(importText);
  return (
    <section className="card stack tight import-rows">
      <h2>{text.firstRows}</h2>
      <DataTable label={text.firstRows} header={columns.slice(0, firstRows[0].length)} rows={firstRows} />
    </section>
  );
}
