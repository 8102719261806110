import { useCallback, useState, type ReactNode } from 'react';
import { commonText } from '../../messages/common';
import { formatMoment } from '../../messages/dates';
import { projectText } from '../../messages/project';
import { useLanguage, useText } from '../../messages/use-text';
import { forgetOpenProject, useProjects } from '../../state/projects';
import { projectHref } from '../../state/route';
import { useQuery } from '../../state/use-query';
import { IconButton } from '../../ui/Button';
import { FormDialog } from '../../ui/FormDialog';
import { deleteProject, listProjects, type ProjectEntry } from '../../workers/project-store';
import './project.css';

export default function RecentProjects(): ReactNode {
  const text = useText(projectText);
  const common = useText(commonText);
  const language = useLanguage();
  const saving = useProjects((state) => state.saving);
  const [doomed, setDoomed] = useState<ProjectEntry>();
  const [deleted, setDeleted] = useState<string[]>([]);
  // oxlint-disable-next-line react/exhaustive-deps -- every save may change the list
  const { value = [] } = useQuery(useCallback(() => listProjects(), [saving]));
  const entries = value.filter(({ id }) => !deleted.includes(id));
  const remove = async ({ id }: ProjectEntry): Promise<void> => {
    if (id === saving?.id) forgetOpenProject();
    await deleteProject(id);
    setDeleted((ids) => [...ids, id]);
  };
  if (entries.length === 0) return null;
  return (
    <section className="stack">
      <div className="row apart">
        <h2>{text.recent}</h2>
        <p className="soft small">{text.recentNote}</p>
      </div>
      <ul className="card recent-projects">
        {entries.map((entry) => (
          <li key={entry.id}>
            <a href={projectHref(entry.id)}>
              <strong dir="auto">{entry.name}</strong>
              <span className="soft">
                {common.documents(entry.size)} · {formatMoment(entry.savedAt, language)}
              </span>
            </a>
            <IconButton icon="trash" label={text.delete(entry.name)} onPress={() => setDoomed(entry)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <FormDialog
          title={text.deleteTitle}
          action={text.confirmDelete}
          onSubmit={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{text.deleteNote(doomed.name)}</p>
        </FormDialog>
      )}
    </section>
  );
}
