import type { ReactNode } from 'react';
import { Refusal } from '../../engine/runtime/refusal';
import type { StorageProblem } from '../../engine/storage/problems';
import { describeFilter } from '../../messages/filter';
import { projectText } from '../../messages/project';
import { useLanguage, useText } from '../../messages/use-text';
import { useProject } from '../../state/project';
import { dismissProjectRun, isUnsaved, narrowProject, retrySaving, useProjects } from '../../state/projects';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Problem';
import { RunStatus } from '../../ui/RunStatus';
import { downloadProject } from './download-project';
import './project.css';

function Notice({
  action,
  onPress,
  children,
}: {
  action: string;
  onPress(this: void): void;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="run-status">
      <span role="status">{children}</span>
      <Button onPress={onPress}>{action}</Button>
    </div>
  );
}

/** What the user must know of the project, on whichever screen. */
export function ProjectNotices(): ReactNode {
  const text = useText(projectText);
  const language = useLanguage();
  const project = useProject((state) => state.project);
  const { run, saving, appended, seenCopy } = useProjects();
  const savingFailed: StorageProblem = { kind: 'saving-failed', isFull: saving?.status === 'full' };
  return (
    <div className="screen stack tight project-notices">
      {run.status === 'failed' ? (
        <Problem error={run.error}>
          <Button onPress={dismissProjectRun}>{text.dismiss}</Button>
        </Problem>
      ) : (
        <RunStatus run={run} onCancel={dismissProjectRun} />
      )}
      {isUnsaved(saving) && (
        <Problem error={new Refusal(savingFailed)}>
          <Button onPress={downloadProject}>{text.download}</Button>
          <Button onPress={retrySaving}>{text.retry}</Button>
        </Problem>
      )}
      {saving?.isCopy && saving.id !== seenCopy && (
        <Notice action={text.dismiss} onPress={() => useProjects.setState({ seenCopy: saving.id })}>
          {text.isCopy}
        </Notice>
      )}
      {appended && (
        <Notice action={text.dismiss} onPress={() => useProjects.setState({ appended: undefined })}>
          {text.appended(appended.added, appended.repeated)}
        </Notice>
      )}
      {project?.subset && (
        <Notice action={text.wholeCorpus} onPress={() => void narrowProject()}>
          <strong>{text.subset(project.summary.size, project.subset.wholeSize)}</strong> ·{' '}
          {describeFilter(project.subset.filter, project.summary.precision, language)}
        </Notice>
      )}
    </div>
  );
}
