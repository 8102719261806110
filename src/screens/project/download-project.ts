import { useProject } from '../../state/project';
import { withProjectFile } from '../../state/projects';
import { derivedName, download } from '../../ui/download';

export function downloadProject(): void {
  const { name } = useProject.getState().project!;
  void withProjectFile((file) => download(derivedName(name, 'project.hibana'), file));
}
