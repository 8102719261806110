import type { ReactNode } from 'react';
import { shellText } from '../../messages/shell';
import { useLanguage, useText } from '../../messages/use-text';
import { usePreferences } from '../../state/preferences';
import { useProject } from '../../state/project';
import { hrefOf, useRoute } from '../../state/route';
import { Button, IconButton } from '../../ui/Button';
import { onDemand } from '../../ui/on-demand';
import { projectTabs, workbenchTabs, type Tab } from './screen-list';

const ProjectMenu = onDemand(() => import('../project/ProjectMenu'));
const MoreTabs = onDemand(() => import('./MoreTabs'));

export function Header({ current }: { current?: string }): ReactNode {
  const text = useText(shellText);
  const language = useLanguage();
  const hasProject = useProject(({ project }) => project !== undefined);
  // Links name the project, so they must follow it.
  useRoute((route) => route.project);
  const colours = usePreferences((preferences) => preferences.colours);
  const isDark = colours ? colours === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const link = ({ name, label }: Tab): ReactNode => (
    <a key={name} href={hrefOf(name)} aria-current={name === current ? 'page' : undefined}>
      {label[language]}
    </a>
  );
  return (
    <header className={hasProject ? 'header with-project' : 'header'}>
      <a className="brand" href={hrefOf('start')} aria-label={text.home} title={text.home}>
        <img src="favicon.svg" alt="" width={22} height={22} />
        Hibana
      </a>
      <nav aria-label={text.screens}>
        {hasProject && projectTabs.map(link)}
        <span className="workbench-tabs">{workbenchTabs.map(link)}</span>
        {hasProject && <MoreTabs tabs={workbenchTabs} current={current} />}
      </nav>
      <div className="header-tools">
        {hasProject && <ProjectMenu />}
        <Button
          look="quiet"
          onPress={() => usePreferences.setState({ language: language === 'en' ? 'ja' : 'en' })}
        >
          {text.otherLanguage}
        </Button>
        <IconButton
          icon="contrast"
          label={isDark ? text.toLight : text.toDark}
          onPress={() => usePreferences.setState({ colours: isDark ? 'light' : 'dark' })}
        />
      </div>
    </header>
  );
}
