import { useCallback, useState, type ReactNode } from 'react';
import type { LeftOutReason } from '../../engine/corpus/build-corpus';
import type { FileProblem } from '../../engine/corpus/problems';
import { count } from '../../messages/catalogue';
import { explain } from '../../messages/explain';
import { importText } from '../../messages/import';
import leftOutText from '../../messages/left-out';
import { useLanguage, useText } from '../../messages/use-text';
import { changeImport, importServiceOf, type Draft } from '../../state/import';
import { useQuery } from '../../state/use-query';
import { Button, IconButton } from '../../ui/Button';
import { DataTable } from '../../ui/DataTable';
import type { CorpusPreview } from '../../workers/services/import';

const PAGE = 50;
const MOST_FILES_LISTED = 20;

export function countLeftOut({ leftOut }: CorpusPreview): number {
  return Object.values(leftOut).reduce((sum, rows) => sum + rows, 0);
}

interface Props extends Pick<Draft, 'session'> {
  corpus: CorpusPreview;
  namesFiles: boolean;
}

export function LeftOutRows({ session, corpus, namesFiles }: Props): ReactNode {
  const text = useText(importText);
  const reasons = useText(leftOutText);
  // Another reading has other rows, so it starts at its first page.
  const [turned, setTurned] = useState({ corpus, from: 0 });
  const from = turned.corpus === corpus ? turned.from : 0;
  const ask = useCallback(
    (signal: AbortSignal) =>
      importServiceOf({ session }).leftOut(
        { from, to: Math.min(from + PAGE, countLeftOut(corpus)) },
        { signal },
      ),
    [session, corpus, from],
  );
  const { value: rows = [] } = useQuery(ask);
  const all = countLeftOut(corpus);
  if (all === 0) return null;
  const { file, row, reason, value } = text.leftOutColumns;
  const shown = <Cell,>(cells: Cell[]): Cell[] => cells.slice(namesFiles ? 0 : 1);
  const turn = (pages: number): void => setTurned({ corpus, from: from + pages * PAGE });
  return (
    <section className="card stack tight import-left-out">
      <h2>{text.leftOut}</h2>
      <div className="row apart">
        <ul className="chips">
          {(Object.entries(corpus.leftOut) as [LeftOutReason, number][]).map(([kind, number]) => (
            <li key={kind} className="chip">
              {reasons[kind]}: {count(number)}
            </li>
          ))}
        </ul>
        {corpus.leftOut['wild-date'] && (
          <Button onPress={() => void changeImport({ keepWildDates: true })}>{text.keepWildDates}</Button>
        )}
      </div>
      <DataTable
        label={text.leftOut}
        header={shown([file, row, reason, value])}
        rows={rows.map((one) => shown([one.file, one.row, reasons[one.reason], one.value]))}
      />
      {all > PAGE && (
        <div className="row">
          <IconButton icon="left" label={text.previous} isDisabled={from === 0} onPress={() => turn(-1)} />
          <span className="soft">{text.page(from + 1, Math.min(from + PAGE, all), all)}</span>
          <IconButton
            icon="right"
            label={text.next}
            isDisabled={from + PAGE >= all}
            onPress={() => turn(1)}
          />
        </div>
      )}
    </section>
  );
}

export function SkippedFiles({ problems }: { problems: FileProblem[] }): ReactNode {
  const text = useText(importText);
  const language = useLanguage();
  if (problems.length === 0) return null;
  return (
    <section className="card stack tight">
      <h2>{text.skipped(problems.length)}</h2>
      <ul className="import-skipped">
        {problems.slice(0, MOST_FILES_LISTED).map((problem, at) => (
          <li key={at}>{explain(problem, language).cause}</li>
        ))}
      </ul>
      {problems.length > MOST_FILES_LISTED && (
        <p className="soft">{text.andMore(problems.length - MOST_FILES_LISTED)}</p>
      )}
    </section>
  );
}
