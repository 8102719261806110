import { useRef, useState, type ReactNode } from 'react';
import { ignore } from '../../engine/runtime/task';
import { projectText } from '../../messages/project';
import { useText } from '../../messages/use-text';
import { importFiles } from '../../state/import';
import { useProject } from '../../state/project';
import { closeProject, isUnsaved, renameProject, useProjects } from '../../state/projects';
import { goTo } from '../../state/route';
import { Button } from '../../ui/Button';
import { TextDialog } from '../../ui/FormDialog';
import { Menu } from '../../ui/Menu';
import { onDemand } from '../../ui/on-demand';
import { pickedFiles } from '../import/chosen-files';
import { downloadProject } from './download-project';

const ExportDialog = onDemand(() => import('../export/ExportDialog'));

function startPresenting(): void {
  goTo('present');
  // Refused or unsupported, the slides still fill the window.
  document.documentElement.requestFullscreen?.().catch(ignore);
}

export default function ProjectMenu(): ReactNode {
  const text = useText(projectText);
  const name = useProject(({ project }) => project?.name ?? '');
  const saving = useProjects((state) => state.saving);
  const picker = useRef<HTMLInputElement>(null);
  const [isRenaming, setIsRenaming] = useState(false);
  const [isExporting, setIsExporting] = useState(false);
  const actions = [
    { label: text.append, run: () => picker.current!.click() },
    { label: text.download, run: downloadProject },
    { label: text.rename, run: () => setIsRenaming(true) },
    { label: text.close, run: closeProject },
  ];
  return (
    <>
      <span className="save-state soft small">
        {isUnsaved(saving) ? text.unsaved : saving?.status === 'saved' ? text.saved : text.saving}
      </span>
      <Button look="quiet" icon="play" onPress={startPresenting}>
        {text.present}
      </Button>
      <Button look="quiet" icon="download" onPress={() => setIsExporting(true)}>
        {text.export}
      </Button>
      {isExporting && <ExportDialog onClose={() => setIsExporting(false)} />}
      <Menu look="quiet" icon="folder" actions={actions}>
        {text.menu}
      </Menu>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) void importFiles(pickedFiles(target.files), 'append');
          target.value = '';
        }}
      />
      {isRenaming && (
        <TextDialog
          title={text.menu}
          label={text.name}
          start={name}
          onSubmit={(typed) => typed.trim() && renameProject(typed.trim())}
          onClose={() => setIsRenaming(false)}
        />
      )}
    </>
  );
}
