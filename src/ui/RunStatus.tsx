import type { ReactNode } from 'react';
import { commonText } from '../messages/common';
import { useText } from '../messages/use-text';
import type { Run } from '../state/runner';
import { Button } from './Button';
import { Problem } from './Problem';
import './status.css';

interface Props {
  run: Run;
  onCancel(this: void): void;
  onRetry?(this: void): void;
}

/** Progress with Cancel while work runs, and the reason if it ends early. */
export function RunStatus({ run, onCancel, onRetry }: Props): ReactNode {
  const text = useText(commonText);
  const retry = onRetry && <Button onPress={onRetry}>{text.runAgain}</Button>;
  if (run.status === 'failed') return <Problem error={run.error}>{retry}</Problem>;
  if (run.status === 'cancelled') {
    return (
      <div className="run-status">
        <span role="status">{text.cancelled}</span>
        {retry}
      </div>
    );
  }
  if (run.status !== 'running') return null;
  const stage = run.progress ? text.stages[run.progress.stage] : text.working;
  return (
    <div className="run-status">
      <span role="status">{stage}…</span>
      {/* Never indeterminate: without a GPU, that animation takes a large share of a core from the work. */}
      <progress aria-label={stage} value={run.progress?.fraction ?? 0} />
      <Button onPress={onCancel}>{text.cancel}</Button>
    </div>
  );
}
