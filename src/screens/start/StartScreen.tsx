import type { ReactNode } from 'react';
import { startText } from '../../messages/start';
import { useText } from '../../messages/use-text';
import { discardImport, openSample, useImport } from '../../state/import';
import { onDemand } from '../../ui/on-demand';
import { RunStatus } from '../../ui/RunStatus';
import { FileButtons } from '../import/FileButtons';
import './start.css';

const RecentProjects = onDemand(() => import('../project/RecentProjects'));

const SAMPLES = [
  { key: 'helpDesk', asset: 'help-desk.jsonl.gz', isMadeUp: true },
  { key: 'addresses', asset: 'state-of-the-union.jsonl.gz', isMadeUp: false },
  { key: 'helpDeskJapanese', asset: 'help-desk-ja.jsonl.gz', isMadeUp: true },
] as const;

export function StartScreen(): ReactNode {
  const text = useText(startText);
  const run = useImport((state) => state.run);
  return (
    <div className="screen start">
      <div className="stack">
        <h1>{text.title}</h1>
        <p className="start-lead soft">{text.lead}</p>
      </div>
      <div className="drop-zone">
        <h2>{text.drop}</h2>
        <p className="soft">{text.formats}</p>
        <FileButtons />
        <p className="soft small">{text.privacy}</p>
      </div>
      <RunStatus run={run} onCancel={discardImport} />
      <RecentProjects />
      <section className="stack">
        <h2>{text.samplesTitle}</h2>
        <div className="start-samples">
          {SAMPLES.map(({ key, asset, isMadeUp }) => {
            const { name, about } = text.samples[key];
            return (
              <button
                key={key}
                type="button"
                className="card"
                onClick={() => void openSample(isMadeUp ? text.madeUpName(name) : name, asset)}
              >
                <strong>{name}</strong>
                <span className="soft">{about}</span>
                {isMadeUp && <span className="chip">{text.madeUp}</span>}
              </button>
            );
          })}
        </div>
      </section>
    </div>
  );
}
