import { useDeferredValue, type ReactNode } from 'react';
import { Refusal } from '../../engine/runtime/refusal';
import { commonText } from '../../messages/common';
import { describeCorpus } from '../../messages/corpus';
import { importText } from '../../messages/import';
import { projectText } from '../../messages/project';
import { tagText } from '../../messages/tags';
import { useLanguage, useText } from '../../messages/use-text';
import { acceptImport, discardImport, useImport, type Destination, type Draft } from '../../state/import';
import { useProject } from '../../state/project';
import { goTo } from '../../state/route';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Problem';
import { RunStatus } from '../../ui/RunStatus';
import type { Reading } from '../../workers/services/import';
import { ColumnFields } from './ColumnFields';
import { DateHistogram } from './DateHistogram';
import { DateOrderQuestion, isAboutDateOrder } from './DateOrderQuestion';
import { FileButtons } from './FileButtons';
import { FirstDocuments, FirstRows } from './FirstRows';
import { countLeftOut, LeftOutRows, SkippedFiles } from './LeftOut';
import { ReadingFields } from './ReadingFields';
import './import.css';

function Overview({ reading: { table, corpus } }: { reading: Reading }): ReactNode {
  const text = useText(importText);
  const language = useLanguage();
  const summary = corpus?.summary;
  const leftOut = corpus ? countLeftOut(corpus) : 0;
  const parts = [
    summary ? describeCorpus(summary, language) : text.rows(table.size),
    table.fileCount > 1 && text.fromFiles(table.fileCount),
    summary?.tagCount && text.tagCount(summary.tagCount),
  ];
  return (
    <p className="soft import-overview" aria-live="polite">
      {parts.filter(Boolean).join(' · ')}
      {leftOut > 0 && <strong> · {text.leftOutCount(leftOut)}</strong>}
      {table.skippedFiles.length > 0 && <strong> · {text.skipped(table.skippedFiles.length)}</strong>}
    </p>
  );
}

function Understood({ draft, reading }: { draft: Draft; reading: Reading }): ReactNode {
  const { table, corpus, problem } = reading;
  return (
    <>
      {problem &&
        (isAboutDateOrder(problem) ? (
          <DateOrderQuestion problem={problem} />
        ) : (
          <Problem error={new Refusal(problem)} />
        ))}
      <div className="import-layout">
        <div className="stack">
          {corpus && <DateHistogram frame={corpus.summary} />}
          {corpus ? (
            <FirstDocuments corpus={corpus} choices={reading.choices} />
          ) : (
            <FirstRows table={table} />
          )}
          {corpus && <LeftOutRows session={draft.session} corpus={corpus} namesFiles={table.fileCount > 1} />}
          <SkippedFiles problems={table.skippedFiles} />
        </div>
        <div className="card stack">
          <ColumnFields reading={reading} given={draft.given} />
          <ReadingFields reading={reading} given={draft.given} />
        </div>
      </div>
    </>
  );
}

export default function ImportScreen(): ReactNode {
  const { run, draft } = useImport();
  const openName = useProject(({ project }) => project?.name);
  const text = useText(importText);
  const common = useText(commonText);
  const projects = useText(projectText);
  const labels = { new: common.findTopics, append: projects.appendTo, tag: useText(tagText).tagThisFile };
  const withProject: Destination[] = draft?.destination === 'tag' ? ['tag'] : ['append', 'new'];
  const destinations: Destination[] = openName === undefined ? ['new'] : withProject;
  const isRunning = run.status === 'running';
  const reading = draft?.reading;
  // The first reading brings most of the screen, which is drawn in the background.
  const isDrawn = useDeferredValue(Boolean(reading)) === Boolean(reading);
  const leave = (): void => {
    discardImport();
    goTo(openName === undefined ? 'start' : draft?.destination === 'tag' ? 'tags' : 'topics');
  };
  return (
    <div className="screen stack import" aria-busy={isRunning || !isDrawn}>
      <div className="row apart">
        <div className="import-title">
          <h1 dir="auto">{draft?.name || text.title}</h1>
          {reading && <Overview reading={reading} />}
        </div>
        <div className="row">
          <Button onPress={leave}>{openName === undefined ? text.discard : text.back(openName)}</Button>
          {reading &&
            destinations.map((destination) => (
              <Button
                key={destination}
                look={destination === draft.destination ? 'primary' : 'plain'}
                isDisabled={isRunning || !draft.isCurrent || !reading.corpus}
                onPress={() => void acceptImport(destination)}
              >
                {labels[destination]}
              </Button>
            ))}
        </div>
      </div>
      <div className={isRunning && reading ? 'import-status floating' : 'import-status'}>
        <RunStatus run={run} onCancel={leave} />
      </div>
      {reading
        ? isDrawn && <Understood draft={draft} reading={reading} />
        : !isRunning && <FileButtons destination={draft?.destination} />}
    </div>
  );
}
