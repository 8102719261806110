import { useEffect, useState, type ReactNode } from 'react';
import type { ExportKind } from '../../engine/export/write-export.task';
import {
  defaultReportOptions,
  MOST_EXAMPLES,
  MOST_REPORTED_TOPICS,
  reportedTopics,
} from '../../engine/report/report-options';
import { exportText } from '../../messages/export';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { IDLE, Runner, type RunWatch } from '../../state/runner';
import { cancelTopics, ensureTopics, findTopics, useTopics } from '../../state/topics';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { derivedName, download } from '../../ui/download';
import { NumberField } from '../../ui/fields';
import { RunStatus } from '../../ui/RunStatus';
import type { ExportsService } from '../../workers/services/exports';
import './export.css';

const FILES = [
  [
    { what: 'documents', format: 'csv' },
    { what: 'documents', format: 'xlsx' },
  ],
  [
    { what: 'topics', format: 'csv' },
    { what: 'topics', format: 'xlsx' },
  ],
  [{ what: 'network', format: 'graphml' }],
] satisfies ExportKind[][];

function Offer({ name, about, children }: { name: string; about: string; children: ReactNode }): ReactNode {
  return (
    <section className="export-offer" aria-label={name}>
      <div>
        <h3>{name}</h3>
        <p className="soft">{about}</p>
      </div>
      {children}
    </section>
  );
}

export default function ExportDialog({ onClose }: { onClose(this: void): void }): ReactNode {
  const text = useText(exportText);
  const language = useLanguage();
  const { name, session } = useOpenProject();
  const topics = useTopics((state) => state.topics);
  const search = useTopics((state) => state.run);
  const isFound = search.status === 'done';
  const mayShowHidden = useTopics(({ log }) =>
    log.some(({ edit, isOrphan }) => isOrphan && edit.kind === 'hide' && edit.on),
  );
  const [options, setOptions] = useState(defaultReportOptions);
  const [run, setRun] = useState(IDLE);
  const [runner] = useState(() => new Runner(setRun));
  useEffect(() => {
    ensureTopics();
    return () => runner.reset();
  }, [runner]);

  const service = session.service<ExportsService>('exports');
  const save = (ending: string, write: (watch: RunWatch) => Promise<Blob>): void =>
    void runner.start(async (watch) => download(derivedName(name, ending), await write(watch)));
  const reported = reportedTopics(topics, options.topics);
  const quoted = reported.reduce((sum, { size }) => sum + Math.min(size, options.examples), 0);
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p className="soft">{text.corrected}</p>
      <RunStatus run={search} onCancel={cancelTopics} onRetry={() => void findTopics()} />
      {mayShowHidden && (
        <p className="problem" role="alert">
          {text.hiddenIsGone}
        </p>
      )}
      <Offer {...text.report}>
        <div className="export-report">
          <NumberField
            label={text.topicCount}
            value={options.topics}
            least={0}
            most={MOST_REPORTED_TOPICS}
            step={1}
            onChange={(count = 0) => setOptions({ ...options, topics: count })}
          />
          <NumberField
            label={text.examples}
            value={options.examples}
            least={0}
            most={MOST_EXAMPLES}
            step={1}
            onChange={(examples = 0) => setOptions({ ...options, examples })}
          />
          <Button
            look="primary"
            icon="download"
            isDisabled={!isFound}
            onPress={() =>
              save('report.html', async (watch) => (await service.report({ options, language }, watch)).page)
            }
          >
            {text.saveReport}
          </Button>
          <p role="status">{isFound && text.holds(reported.length, quoted)}</p>
        </div>
      </Offer>
      {FILES.map((kinds) => (
        <Offer key={kinds[0].what} {...text[kinds[0].what]}>
          <div className="row">
            {kinds.map((kind) => (
              <Button
                key={kind.format}
                icon="download"
                isDisabled={!isFound}
                onPress={() => save(`${kind.what}.${kind.format}`, (watch) => service.file(kind, watch))}
              >
                {text.formats[kind.format]}
              </Button>
            ))}
          </div>
        </Offer>
      ))}
      <RunStatus run={run} onCancel={() => runner.cancel()} />
    </Dialog>
  );
}
