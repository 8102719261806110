import { basisOf, type ProjectData } from '../project/project-data';
import type { ThemeStream } from '../themes/overview';
import type { ThemeSettings } from '../themes/settings';

export interface ReportThemes extends ThemeStream {
  settings: ThemeSettings;
}

/** The project's themes, unless its documents or words have changed since they were learnt. */
export function reportThemes(data: ProjectData): ReportThemes | undefined {
  if (data.themes?.basis !== basisOf(data)) return undefined;
  const { themes, bins, threads } = data.themes.overview;
  return {
    themes: themes.map(({ id, label, share, period, counts }) => ({ id, label, share, period, counts })),
    bins,
    settings: { ...data.themes.settings, threads },
  };
}
