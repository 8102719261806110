import { useEffect, type ReactNode } from 'react';
import { correctionText } from '../../messages/corrections';
import { useText } from '../../messages/use-text';
import { correct, useTopics } from '../../state/topics';
import { IconButton } from '../../ui/Button';

function onShortcut(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  const key = event.key.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  void correct(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

export function UndoButtons(): ReactNode {
  const text = useText(correctionText);
  const canUndo = useTopics((state) => state.canUndo);
  const canRedo = useTopics((state) => state.canRedo);
  useEffect(() => {
    addEventListener('keydown', onShortcut);
    return () => removeEventListener('keydown', onShortcut);
  }, []);
  return (
    <div className="button-run">
      <IconButton icon="undo" label={text.undo} isDisabled={!canUndo} onPress={() => void correct('undo')} />
      <IconButton icon="redo" label={text.redo} isDisabled={!canRedo} onPress={() => void correct('redo')} />
    </div>
  );
}
