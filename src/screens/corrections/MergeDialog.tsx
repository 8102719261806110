import { useState, type ReactNode } from 'react';
import type { ShownSummary } from '../../engine/project/topics-view';
import { correctionText } from '../../messages/corrections';
import { useText } from '../../messages/use-text';
import { goTo } from '../../state/route';
import { correct, useTopics } from '../../state/topics';
import { Select } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';

export function MergeDialog({
  topic,
  onClose,
}: {
  topic: ShownSummary;
  onClose(this: void): void;
}): ReactNode {
  const text = useText(correctionText);
  const likeness = (other: ShownSummary): number =>
    other.words.filter((word) => topic.words.includes(word)).length +
    Number(other.start <= topic.end && other.end >= topic.start) / 2;
  const others = useTopics((state) => state.topics)
    .filter(({ id, hidden }) => id !== topic.id && !hidden)
    .toSorted((a, b) => likeness(b) - likeness(a));
  const [into, setInto] = useState(others[0]?.id);
  const merge = async (): Promise<void> => {
    await correct({ kind: 'merge', topic: topic.id, into });
    goTo('topics', into, true);
  };
  return (
    <FormDialog
      title={topic.label}
      action={text.merge}
      canSubmit={others.length > 0}
      onSubmit={merge}
      onClose={onClose}
    >
      <Select
        label={text.mergeInto}
        hint={text.mergeHint}
        value={into}
        choices={others.map(({ id, label }) => ({ value: id, label }))}
        onChange={setInto}
      />
    </FormDialog>
  );
}
