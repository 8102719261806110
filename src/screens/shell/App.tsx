import { useLayoutEffect, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { shellText } from '../../messages/shell';
import { LanguageContext } from '../../messages/use-text';
import { usePreferences } from '../../state/preferences';
import { useProject } from '../../state/project';
import { useProjects } from '../../state/projects';
import { useReader } from '../../state/reader';
import { useRoute } from '../../state/route';
import { onDemand } from '../../ui/on-demand';
import { FileDrop } from '../import/FileDrop';
import { ProjectNotices } from '../project/ProjectNotices';
import { StartScreen } from '../start/StartScreen';
import { Boundary } from './Boundary';
import { Header } from './Header';
import { screens } from './screen-list';
import './shell.css';

const DocumentReader = onDemand(() => import('../documents/DocumentReader'));

export function App(): ReactNode {
  const { language, colours } = usePreferences();
  const wanted = useRoute((route) => route.screen);
  const project = useProject((state) => state.project);
  const reading = useReader((state) => state.reading);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.colours = colours;
  }, [language, colours]);

  const screen = screens.find(({ name, needsProject }) => name === wanted && (project || !needsProject));
  const View = screen?.View ?? StartScreen;
  // After a reload, the Start screen would only flash by.
  const isRestoring = useProjects(({ run }) => run.status === 'running') && !screen && wanted !== 'start';
  const failure = (
    <p role="alert" className="screen">
      {shellText[language].screenFailed}
    </p>
  );
  return (
    <LanguageContext value={language}>
      <I18nProvider locale={language}>
        {!screen?.isBare && <Header current={screen?.name} />}
        <main>
          {!screen?.isBare && <ProjectNotices />}
          <Boundary key={`${screen?.name} ${screen?.needsProject && project?.session.id}`} fallback={failure}>
            {!isRestoring && <View />}
            {reading && <DocumentReader reading={reading} />}
          </Boundary>
        </main>
        <FileDrop />
      </I18nProvider>
    </LanguageContext>
  );
}
