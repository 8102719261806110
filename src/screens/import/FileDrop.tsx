import { useEffect, useState, type ReactNode } from 'react';
import { shellText } from '../../messages/shell';
import { useText } from '../../messages/use-text';
import { importFiles } from '../../state/import';
import { droppedFiles } from './chosen-files';

/** Takes files dropped anywhere on the page. Otherwise the browser would leave the app to show them. */
export function FileDrop(): ReactNode {
  const text = useText(shellText);
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const controller = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // A screen with a drop zone of its own has taken it.
      const isOurs = !event.defaultPrevented;
      event.preventDefault();
      setIsOver(isOurs && event.type === 'dragover');
      if (isOurs && event.type === 'drop') void importFiles(droppedFiles(event.dataTransfer));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, controller);
    return () => controller.abort();
  }, []);
  return isOver && <div className="drop-veil">{text.dropAnywhere}</div>;
}
