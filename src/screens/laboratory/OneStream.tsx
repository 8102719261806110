import { useEffect, type ReactNode } from 'react';
import { cancelMaking, makeStream, streamComparison, useLaboratory } from '../../state/laboratory';
import { RunStatus } from '../../ui/RunStatus';
import { ComparisonView } from '../compare/ComparisonView';

export function OneStream(): ReactNode {
  const making = useLaboratory((state) => state.making);
  const subject = streamComparison.useState((state) => state.subject);
  useEffect(() => {
    if (making.status === 'idle') void makeStream();
  }, [making]);
  if (!subject) return <RunStatus run={making} onCancel={cancelMaking} onRetry={() => void makeStream()} />;
  return <ComparisonView comparison={streamComparison} subject={subject} isPlanted />;
}
