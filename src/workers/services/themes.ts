import type { SavedThemes } from '../../engine/project/saved-themes';
import { canShareMemory } from '../../engine/runtime/shared-array';
import { documentsWithin, type TimeRange } from '../../engine/summaries/series';
import findThemes from '../../engine/themes/find-themes.task';
import { BELONGING, documentsOfTheme, mixtureOf, type ThemeShare } from '../../engine/themes/mixtures';
import type { ThemesInput } from '../../engine/themes/prepare';
import type { ThemeSettings } from '../../engine/themes/settings';
import tryCounts, { type CountTrial } from '../../engine/themes/try-counts.task';
import type { Call } from '../service';
import type { Workspace } from '../workspace';
import topicsService from './topics';

export type ThemesView = Pick<SavedThemes, 'settings' | 'overview' | 'curve'>;

export interface RelatedTopic {
  id: string;
  label: string;
  start: number;
  end: number;
}

interface Themes {
  /** Goes on from `after` sweeps until there is something new to show. Not to call it again is to pause. */
  advance(
    request: { settings: ThemeSettings; bins: TimeRange[]; after: number },
    call: Call,
  ): Promise<ThemesView>;
  /** The model that the project holds for its present documents and words, if any. */
  view(): ThemesView | undefined;
  tryCounts(settings: ThemeSettings, call: Call<CountTrial>): Promise<void>;
  /** Most typical first, with the terms to mark in them. */
  documents(request: { id: number; range?: TimeRange }): Promise<{ documents: Uint32Array; terms: number[] }>;
  ofDocument(document: number): ThemeShare[];
  ofTopic(id: string): ThemeShare[];
  /** The hot topics that belong to a theme, in rank order. */
  topics(id: number): RelatedTopic[];
}

function viewOf({ settings, overview, curve }: SavedThemes): ThemesView {
  return { settings, overview, curve };
}

export default function themesService(workspace: Workspace): Themes {
  const hotTopics = workspace.use(topicsService);
  /** The model on screen, which is unfinished while it runs. */
  let live: SavedThemes | undefined;
  const current = (): SavedThemes | undefined =>
    [live, workspace.data.themes].find((themes) => themes?.basis === workspace.basis);

  function mixture(documents?: Uint32Array): ThemeShare[] {
    const found = current();
    return found && documents ? mixtureOf(found.documents, documents) : [];
  }

  async function inputOf(settings: ThemeSettings, call: Omit<Call, 'emit'>): Promise<ThemesInput> {
    const { times, tags } = workspace.corpus;
    const { key, tokens, spellings, settings: text } = await workspace.terms(call);
    return {
      corpus: { times, tags },
      terms: { key, tokens, spellings, settings: text },
      // Without shared memory one thread does it all, which is quickest in one part.
      settings: { ...settings, threads: settings.threads ?? (canShareMemory ? undefined : 1) },
    };
  }

  return {
    async advance({ settings, bins, after }, call) {
      const { basis } = workspace;
      const earlier = after > 0 && live ? live.curve : [];
      const found = await workspace.jobs.run(
        findThemes,
        { ...(await inputOf(settings, call)), bins, after },
        call,
      );
      const { sweeps, logLikelihoodPerToken: likelihood } = found.overview;
      live = { ...found, basis, settings, curve: [...earlier, { sweeps, likelihood }] };
      if (sweeps === settings.sweeps && basis === workspace.basis) workspace.update({ themes: live });
      return viewOf(live);
    },
    view() {
      const found = current();
      return found?.overview.sweeps === found?.settings.sweeps ? found && viewOf(found) : undefined;
    },
    tryCounts: async (settings, call) => workspace.jobs.run(tryCounts, await inputOf(settings, call), call),
    async documents({ id, range }) {
      const { spellings } = await workspace.terms();
      const found = current();
      const all = found ? documentsOfTheme(found.documents, id) : new Uint32Array();
      const words = found?.overview.themes.find((theme) => theme.id === id)?.words.flat();
      const names = new Set(words?.map(({ name }) => name));
      return {
        documents: range ? documentsWithin(workspace.corpus.times, all, range) : all,
        terms: [...spellings.keys()].filter((term) => names.has(spellings[term])),
      };
    },
    ofDocument: (document) => mixture(Uint32Array.of(document)),
    ofTopic: (id) => mixture(hotTopics.current().find((topic) => topic.id === id)?.documents),
    topics: (theme) =>
      hotTopics
        .current()
        .filter(({ documents }) =>
          mixture(documents).some(
            ({ id, share }, rank) => id === theme && (rank === 0 || share >= BELONGING),
          ),
        )
        .map(({ id, label, start, end }) => ({ id, label, start, end })),
  };
}

export type ThemesService = typeof themesService;
