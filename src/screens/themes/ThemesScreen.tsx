import { greatest } from 'd3';
import { memo, useCallback, useDeferredValue, useRef, useState, type ReactNode } from 'react';
import { calendarBins, type Measure } from '../../charts/calendar-bins';
import { ChartBox } from '../../charts/ChartBox';
import { streamData, StreamGraph } from '../../charts/StreamGraph';
import type { TimeRange } from '../../engine/summaries/series';
import type { Theme, ThemeOverview } from '../../engine/themes/overview';
import type { ThemeSettings } from '../../engine/themes/settings';
import { themeText } from '../../messages/themes';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { goTo, useRoute } from '../../state/route';
import { findThemes, restoreThemes, useThemes } from '../../state/themes';
import { useQuery } from '../../state/use-query';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segments } from '../../ui/fields';
import { Figure } from '../../ui/Figure';
import { Later } from '../../ui/Later';
import { CountTrials } from './CountTrials';
import { LikelihoodFigure, TrainingStatus } from './Training';
import { ThemeDetail } from './ThemeDetail';
import { ThemeDocuments } from './ThemeDocuments';
import { ThemeSettingsFields } from './ThemeSettingsFields';
import './mixture.css';
import './themes.css';

// The bins suit the narrowest chart, and keep the stream smooth.
const BINS_WIDTH = 330;
const MEASURES = ['share', 'count'] as const;

/** Scrolls to a panel that starts below the window. */
function reveal(panel: HTMLElement | null): void {
  if (panel && panel.getBoundingClientRect().top > 0.9 * innerHeight) panel.scrollIntoView();
}

/** A large and clear one. While they still change, the first, so that the panel doesn't jump. */
function openingTheme({ themes }: ThemeOverview, isLearnt: boolean): Theme {
  const shown = isLearnt ? themes.filter(({ period }) => period) : [];
  return greatest(shown, ({ coherence, share }) => coherence * Math.sqrt(share)) ?? themes[0];
}

function Heading({ train }: { train(this: void, changes: Partial<ThemeSettings>): void }): ReactNode {
  const { name, summary } = useOpenProject();
  const text = useText(themeText);
  const count = useThemes((state) => state.overview?.themes.length);
  const [open, setOpen] = useState<'settings' | 'counts'>();
  const close = (): void => setOpen(undefined);
  return (
    <div className="row apart">
      <div>
        <h1 dir="auto">{name}</h1>
        <p className="soft">{count ? text.summary(count, summary.size) : text.intro}</p>
      </div>
      <div className="row">
        <Button onPress={() => setOpen('counts')}>{text.tryCounts}</Button>
        <Button icon="settings" onPress={() => setOpen('settings')}>
          {text.settings}
        </Button>
      </div>
      {open === 'settings' && (
        <Dialog drawer title={text.settings} onClose={close}>
          <ThemeSettingsFields onChange={train} />
        </Dialog>
      )}
      {open === 'counts' && (
        <Dialog title={text.tryCounts} onClose={close}>
          <CountTrials
            onPick={(picked) => {
              close();
              train({ count: picked });
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

const Themes = memo(function Themes({ overview }: { overview: ThemeOverview }): ReactNode {
  const { summary } = useOpenProject();
  const text = useText(themeText);
  const language = useLanguage();
  const item = useRoute((route) => route.item);
  const [measure, setMeasure] = useState<Measure>('share');
  const [clicked, setClicked] = useState<{ id: number; bin: TimeRange }>();
  const detail = useRef<HTMLElement>(null);
  const documents = useRef<HTMLDivElement>(null);
  const isLearnt = useThemes(({ settings }) => overview.sweeps >= settings.sweeps);
  const theme = overview.themes.find(({ id }) => String(id) === item) ?? openingTheme(overview, isLearnt);
  const bin = clicked?.id === theme.id ? clicked.bin : undefined;
  const choose = (id: number): void => {
    goTo('themes', String(id));
    reveal(detail.current);
  };
  const chooseBin = (range: TimeRange): void => {
    setClicked({ id: theme.id, bin: range });
    reveal(documents.current);
  };
  const stream = { overview, frame: summary, measure };
  return (
    <div className="themes-layout">
      <div className="card theme-stream">
        <Figure
          title={text.overTime}
          note={text.streamNote[measure]}
          hint={text.clickBand}
          data={() => streamData(stream, language)}
          controls={
            <Segments<Measure>
              label={text.measure}
              value={measure}
              choices={MEASURES.map((value) => ({ value, label: text.measures[value] }))}
              onChange={setMeasure}
            />
          }
        >
          <ChartBox>
            {(width) => (
              <Later>
                <StreamGraph {...stream} width={width} chosen={theme.id} onChoose={choose} />
              </Later>
            )}
          </ChartBox>
        </Figure>
      </div>
      <section ref={detail} className="card stack theme-detail" aria-label={text.chosen}>
        <ThemeDetail overview={overview} theme={theme} bin={bin} onBin={chooseBin} />
      </section>
      <div ref={documents} className="card stack tight theme-documents">
        <ThemeDocuments theme={theme} bin={bin} onClearBin={() => setClicked(undefined)} />
      </div>
      <div className="card theme-fit">
        <LikelihoodFigure />
      </div>
    </div>
  );
});

export default function ThemesScreen(): ReactNode {
  const { summary } = useOpenProject();
  const latest = useThemes((state) => state.overview);
  // Drawn in the background, a slice at a time.
  const overview = useDeferredValue(latest);
  const status = useThemes((state) => state.run.status);
  const train = useCallback(
    (changes?: Partial<ThemeSettings>) =>
      void findThemes(calendarBins(summary, summary.extent, BINS_WIDTH).ranges, changes),
    [summary],
  );
  useQuery(
    useCallback(
      async (signal) => {
        await restoreThemes();
        if (!signal.aborted && useThemes.getState().run.status === 'idle') train();
      },
      [train],
    ),
  );
  return (
    <div
      className="screen stack"
      aria-busy={status === 'running' || status === 'idle' || overview !== latest}
    >
      <Heading train={train} />
      <TrainingStatus onRetry={() => train()} />
      {latest && overview && <Themes overview={overview} />}
    </div>
  );
}
