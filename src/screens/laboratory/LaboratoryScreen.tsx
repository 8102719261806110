import { useState, type ReactNode } from 'react';
import { laboratoryText } from '../../messages/laboratory';
import { useText } from '../../messages/use-text';
import { importFiles } from '../../state/import';
import { redesign, runStudy, streamComparison, streamFile, useLaboratory } from '../../state/laboratory';
import { goTo, useRoute } from '../../state/route';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import { Segments } from '../../ui/fields';
import { CancelOrResume } from '../compare/CancelOrResume';
import { DesignFields, useOrigins } from './DesignFields';
import { FourStates } from './FourStates';
import { OneStream } from './OneStream';
import { StatePicker } from './StatePicker';
import './laboratory.css';

const FOUR_STATES = 'four-states';

function StreamActions(): ReactNode {
  const text = useText(laboratoryText);
  const seed = useLaboratory((state) => state.design.seed);
  const isMissing = streamComparison.useState((state) => !state.subject);
  return (
    <>
      <CancelOrResume comparison={streamComparison} />
      <Button onPress={() => redesign({ seed: seed + 1 })}>{text.another}</Button>
      <Button
        isDisabled={isMissing}
        onPress={() => void streamFile().then((file) => importFiles([{ name: file.name, blob: file }]))}
      >
        {text.open}
      </Button>
      <Button
        icon="download"
        isDisabled={isMissing}
        onPress={() => void streamFile().then((file) => download(file.name, file))}
      >
        {text.save}
      </Button>
    </>
  );
}

export default function LaboratoryScreen(): ReactNode {
  const text = useText(laboratoryText);
  const everyState = useRoute((route) => route.item === FOUR_STATES);
  const { topics, period, documents, length } = useLaboratory((state) => state.design);
  const origin = useLaboratory((state) => state.origin);
  const source = useOrigins().find(({ value }) => value === origin)?.label ?? '';
  const [adjusting, setAdjusting] = useState(false);
  const show = (view: string): void => {
    goTo('laboratory', view === FOUR_STATES ? view : undefined);
    if (view === FOUR_STATES && !useLaboratory.getState().study) void runStudy();
  };
  return (
    <div className="screen stack">
      <div className="row apart">
        <div className="compare-heading">
          <h1>{text.title}</h1>
          <p className="soft">{text.intro}</p>
        </div>
        <Segments
          label={text.view}
          value={everyState ? FOUR_STATES : 'one'}
          choices={[
            { value: 'one', label: text.one },
            { value: FOUR_STATES, label: text.four },
          ]}
          onChange={show}
        />
      </div>
      <section className="card stack tight" aria-label={text.design}>
        {!everyState && <StatePicker />}
        <div className="row apart">
          <p className="compare-heading soft">{text.summary(topics, period, documents, length, source)}</p>
          <div className="row">
            {!everyState && <StreamActions />}
            <Button icon="settings" onPress={() => setAdjusting(true)}>
              {text.adjust}
            </Button>
          </div>
        </div>
      </section>
      {everyState ? <FourStates /> : <OneStream />}
      {adjusting && (
        <Dialog drawer title={text.design} onClose={() => setAdjusting(false)}>
          <DesignFields everyState={everyState} />
        </Dialog>
      )}
    </div>
  );
}
