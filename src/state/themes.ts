import { create } from 'zustand';
import type { TimeRange } from '../engine/summaries/series';
import type { ThemeOverview } from '../engine/themes/overview';
import { defaultThemeSettings, type ThemeSettings } from '../engine/themes/settings';
import type { CountTrial } from '../engine/themes/try-counts.task';
import type { Client } from '../workers/service';
import type { ThemesService, ThemesView } from '../workers/services/themes';
import { onProjectChange, projectService, useProject } from './project';
import { IDLE, Runner, type Run } from './runner';

interface ThemesState {
  settings: ThemeSettings;
  run: Run;
  /** The model as it last stood. */
  overview?: ThemeOverview;
  curve: ThemesView['curve'];
  /** A pause takes hold when the sweeps under way have been shown. */
  paused: boolean;
  trialRun: Run;
  trials: CountTrial[];
}

export const useThemes = create<ThemesState>(() => ({
  settings: defaultThemeSettings,
  run: IDLE,
  curve: [],
  paused: false,
  trialRun: IDLE,
  trials: [],
}));

const runner = new Runner((run) => useThemes.setState({ run }));
const trialRunner = new Runner((trialRun) => useThemes.setState({ trialRun }));

export function themesService(): Client<ThemesService> {
  return projectService<ThemesService>('themes');
}

function sweepOn(bins: TimeRange[]): Promise<void> {
  useThemes.setState({ paused: false });
  return runner.start(async (watch) => {
    for (;;) {
      const { settings, overview, paused } = useThemes.getState();
      const after = overview?.sweeps ?? 0;
      if (paused || after === settings.sweeps) return;
      useThemes.setState(await themesService().advance({ settings, bins, after }, watch));
    }
  });
}

/** Starts afresh. Each theme's words are counted in `bins`. */
export function findThemes(bins: TimeRange[], changes: Partial<ThemeSettings> = {}): Promise<void> {
  if (Object.keys(changes).some((name) => name !== 'count')) {
    trialRunner.reset();
    useThemes.setState({ trials: [] });
  }
  useThemes.setState(({ settings }) => ({
    settings: { ...settings, ...changes },
    overview: undefined,
    curve: [],
  }));
  return sweepOn(bins);
}

/** Shows the themes that the project was saved with, unless others are under way. */
export async function restoreThemes(): Promise<void> {
  if (useThemes.getState().run.status !== 'idle') return;
  const { summary } = useProject.getState().project!;
  const view = await themesService().view();
  const isStillWanted =
    useThemes.getState().run.status === 'idle' && useProject.getState().project?.summary === summary;
  if (view && isStillWanted) useThemes.setState({ ...view, run: { status: 'done' } });
}

export function pauseThemes(): void {
  useThemes.setState({ paused: true });
}

export function continueThemes(): void {
  const { run, overview } = useThemes.getState();
  if (run.status === 'running') useThemes.setState({ paused: false });
  else if (overview) void sweepOn(overview.bins);
}

export function cancelThemes(): void {
  runner.cancel();
  useThemes.setState({ paused: false, run: { status: 'cancelled' } });
}

export function tryThemeCounts(): Promise<void> {
  useThemes.setState({ trials: [] });
  return trialRunner.start((watch) =>
    themesService().tryCounts(useThemes.getState().settings, {
      ...watch,
      emit: (trial) => useThemes.setState(({ trials }) => ({ trials: [...trials, trial] })),
    }),
  );
}

export function cancelThemeTrials(): void {
  trialRunner.cancel();
}

onProjectChange(() => {
  runner.reset();
  trialRunner.reset();
  useThemes.setState(useThemes.getInitialState(), true);
});
