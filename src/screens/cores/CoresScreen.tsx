import { useState, type DragEvent, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { DrawnCores } from '../../engine/hot-topics/sr/draw-cores.task';
import { Refusal } from '../../engine/runtime/refusal';
import { coreText, unusedRowNotes } from '../../messages/cores';
import { useLanguage, useText } from '../../messages/use-text';
import { cancelCores, findCores, useCores } from '../../state/cores';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Problem';
import { RunStatus } from '../../ui/RunStatus';
import { CoreGraphFigure } from './CoreGraphFigure';
import { CoreList } from './CoreList';
import { EdgeFields } from './EdgeFields';
import { exampleFile } from './example';
import './cores.css';

const NAMES_IN_LIST = 5;
/** As many as there are colours to tell them apart. */
const FIRST_CORES = 8;

function open(blob?: File): void {
  if (blob) void findCores({ file: { name: blob.name, blob }, choices: {}, count: FIRST_CORES });
}

function takeDrag(event: DragEvent): void {
  event.preventDefault();
  if (event.type === 'drop') open(event.dataTransfer.files[0]);
}

function OpenButtons({ look }: { look?: 'primary' }): ReactNode {
  const text = useText(coreText);
  const language = useLanguage();
  return (
    <div className="row">
      <FileTrigger onSelect={(files) => open(files?.[0])}>
        <Button look={look} icon="upload">
          {text.choose}
        </Button>
      </FileTrigger>
      <Button onPress={() => open(exampleFile(text.exampleName, language))}>{text.example}</Button>
    </div>
  );
}

function Status(): ReactNode {
  const text = useText(coreText);
  const { run, request } = useCores();
  if (!request) return null;
  if (run.status !== 'failed')
    return <RunStatus run={run} onCancel={cancelCores} onRetry={() => void findCores(request)} />;
  const isBadWeight = run.error instanceof Refusal && run.error.problem.kind === 'edge-weight-unusable';
  const dropWeights = (): void =>
    void findCores({ ...request, choices: { ...request.choices, weight: null } });
  return (
    <Problem error={run.error}>
      {isBadWeight && <Button onPress={dropWeights}>{text.withoutWeights}</Button>}
    </Problem>
  );
}

function Cores({ result }: { result: DrawnCores }): ReactNode {
  const text = useText(coreText);
  const [choice, setChoice] = useState<{ of: DrawnCores; rank?: number }>();
  const chosen = choice?.of === result ? choice.rank : undefined;
  const choose = (rank?: number): void => setChoice({ of: result, rank: rank === chosen ? undefined : rank });
  const core = chosen === undefined ? undefined : result.cores[chosen];
  return (
    <div className="cores-layout">
      <CoreGraphFigure result={result} chosen={chosen} onChoose={choose} />
      <section className="card stack tight">
        <h2>{text.cores}</h2>
        <p className="soft small">{text.coresNote}</p>
        <CoreList
          cores={result.cores.map(({ names, size, density }) => ({
            name: names.slice(0, NAMES_IN_LIST).join(', ') + (size > NAMES_IN_LIST ? ', …' : ''),
            facts: text.coreFacts(size, density),
          }))}
          chosen={chosen}
          onChoose={choose}
        />
        {core && (
          <>
            <h3>{text.members(chosen! + 1)}</h3>
            <ul className="chips">
              {core.names.map((name) => (
                <li key={name} className="chip" dir="auto">
                  {name}
                </li>
              ))}
              {core.size > core.names.length && (
                <li className="soft small">{text.more(core.size - core.names.length)}</li>
              )}
            </ul>
          </>
        )}
      </section>
    </div>
  );
}

export default function CoresScreen(): ReactNode {
  const text = useText(coreText);
  const shown = useCores((state) => state.shown);
  const isBusy = useCores(({ run }) => run.status === 'running');
  return (
    <div className="screen stack cores" aria-busy={isBusy} onDragOver={takeDrag} onDrop={takeDrag}>
      <div className="row apart">
        <div>
          <h1 dir="auto">{shown?.request.file.name ?? text.title}</h1>
          <p className="soft">
            {shown ? text.size(shown.result.nodeCount, shown.result.linkCount) : text.lead}
          </p>
        </div>
        {shown && <OpenButtons />}
      </div>
      <Status />
      {shown ? (
        <>
          <EdgeFields {...shown} />
          {unusedRowNotes(shown.result.unused, text).map((note) => (
            <p key={note} className="soft small">
              {note}
            </p>
          ))}
          <Cores result={shown.result} />
        </>
      ) : (
        <div className="drop-zone">
          <h2>{text.drop}</h2>
          <p className="soft">{text.format}</p>
          <OpenButtons look="primary" />
        </div>
      )}
    </div>
  );
}
