import type { ReactNode } from 'react';
import { commonText } from '../../messages/common';
import { useText } from '../../messages/use-text';
import { acceptImport, discardImport, useImport } from '../../state/import';
import { Button } from '../../ui/Button';
import { RunStatus } from '../../ui/RunStatus';

export default function ImportScreen(): ReactNode {
  const { run, draft } = useImport();
  const text = useText(commonText);
  return (
    <div className="screen stack">
      <RunStatus run={run} onCancel={discardImport} />
      {draft && (
        <>
          <h1>{draft.name}</h1>
          <Button look="primary" onPress={acceptImport}>
            {text.findTopics}
          </Button>
        </>
      )}
    </div>
  );
}
