import { useState, type ReactNode } from 'react';
import type { ShownSummary } from '../../engine/project/topics-view';
import { correctionText } from '../../messages/corrections';
import { useText } from '../../messages/use-text';
import { correct } from '../../state/topics';
import { Button } from '../../ui/Button';
import { TextDialog } from '../../ui/FormDialog';
import { Icon } from '../../ui/Icon';
import { Menu } from '../../ui/Menu';
import { MergeDialog } from './MergeDialog';
import { SplitDialog } from './SplitDialog';

export function TopicActions({ topic }: { topic: ShownSummary }): ReactNode {
  const text = useText(correctionText);
  const [asking, setAsking] = useState<'name' | 'note' | 'merge' | 'split'>();
  const { id, label, note = '', pinned, hidden } = topic;
  const onClose = (): void => setAsking(undefined);
  const actions = [
    { label: text.addNote, run: () => setAsking('note') },
    { label: text.mergeWith, run: () => setAsking('merge') },
    { label: text.splitInTwo, run: () => setAsking('split') },
    { label: hidden ? text.unhide : text.hide, run: () => correct({ kind: 'hide', topic: id, on: !hidden }) },
  ];
  return (
    <div className="row">
      <Button icon="pencil" onPress={() => setAsking('name')}>
        {text.rename}
      </Button>
      <Button icon="star" onPress={() => void correct({ kind: 'pin', topic: id, on: !pinned })}>
        {pinned ? text.unpin : text.pin}
      </Button>
      <Menu actions={actions}>
        {text.edit}
        <Icon name="down" />
      </Menu>
      {asking === 'name' && (
        <TextDialog
          title={text.rename}
          label={text.name}
          hint={text.nameHint}
          start={label}
          onSubmit={(name) => correct({ kind: 'rename', topic: id, name })}
          onClose={onClose}
        />
      )}
      {asking === 'note' && (
        <TextDialog
          title={label}
          label={text.note}
          rows={4}
          start={note}
          onSubmit={(typed) => correct({ kind: 'note', topic: id, note: typed })}
          onClose={onClose}
        />
      )}
      {asking === 'merge' && <MergeDialog topic={topic} onClose={onClose} />}
      {asking === 'split' && <SplitDialog topic={topic} onClose={onClose} />}
    </div>
  );
}
