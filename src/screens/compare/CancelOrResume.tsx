import type { ReactNode } from 'react';
import { commonText } from '../../messages/common';
import { useText } from '../../messages/use-text';
import type { Comparison } from '../../state/comparison';
import { Button } from '../../ui/Button';

/** Cancels all the methods while any runs, and starts again those that were cancelled. */
export function CancelOrResume({ comparison }: { comparison: Comparison }): ReactNode {
  const text = useText(commonText);
  const statuses = comparison.useState((state) => state.contenders).map(({ run }) => run.status);
  if (statuses.includes('running')) return <Button onPress={() => comparison.cancel()}>{text.cancel}</Button>;
  return (
    statuses.includes('cancelled') && <Button onPress={() => comparison.resume()}>{text.runAgain}</Button>
  );
}
