import { useCallback, type ReactNode } from 'react';
import { compareText } from '../../messages/compare';
import { useText } from '../../messages/use-text';
import { projectComparison } from '../../state/compare';
import { useOpenProject } from '../../state/project';
import { hrefOf } from '../../state/route';
import { useQuery } from '../../state/use-query';
import { Problem } from '../../ui/Problem';
import { CancelOrResume } from './CancelOrResume';
import { ComparisonView } from './ComparisonView';

export default function CompareScreen(): ReactNode {
  const text = useText(compareText);
  const project = useOpenProject();
  const subject = projectComparison.useState((state) => state.subject);
  const { error } = useQuery(
    useCallback(
      (signal: AbortSignal) =>
        subject ? projectComparison.rename() : projectComparison.reopen(project, signal),
      [subject, project],
    ),
  );
  return (
    <div className="screen stack">
      <div className="row apart">
        <div className="compare-heading">
          <h1>{text.title}</h1>
          <p className="soft">{text.intro(project.name)}</p>
        </div>
        <CancelOrResume comparison={projectComparison} />
      </div>
      {error !== undefined && <Problem error={error} />}
      {subject && <ComparisonView comparison={projectComparison} subject={subject} />}
      {project.summary.trueTopicCount === 0 && (
        <p className="soft">
          {text.noTruth} <a href={hrefOf('laboratory')}>{text.laboratory}</a>
        </p>
      )}
    </div>
  );
}
