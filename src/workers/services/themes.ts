import { canShareMemory } from '../../engine/runtime/shared-array';
import { documentsWithin, type TimeRange } from '../../engine/summaries/series';
import findThemes, { type FoundThemes } from '../../engine/themes/find-themes.task';
import { BELONGING, documentsOfTheme, mixtureOf, type ThemeShare } from '../../engine/themes/mixtures';
import type { ThemeOverview } from '../../engine/themes/overview';
import type { ThemesInput } from '../../engine/themes/prepare';
import type { ThemeSettings } from '../../engine/themes/settings';
import tryCounts, { type CountTrial } from '../../engine/themes/try-counts.task';
import type { Call } from '../service';
import type { Workspace } from '../workspace';
import topicsService from './topics';

export interface RelatedTopic {
  id: string;
  label: string;
  start: number;
  end: number;
  /** The theme's part of the topic's words. */
  share: number;
}

interface Themes {
  /** Goes on from `after` sweeps until there is something new to show. Not to call it again is to pause. */
  advance(
    request: { settings: ThemeSettings; bins: TimeRange[]; after: number },
    call: Call,
  ): Promise<ThemeOverview>;
  tryCounts(settings: ThemeSettings, call: Call<CountTrial>): Promise<void>;
  /** Most typical first. */
  documents(request: { id: number; range?: TimeRange }): Uint32Array;
  ofDocument(document: number): ThemeShare[];
  ofTopic(id: string): ThemeShare[];
  /** The hot topics that belong to a theme, in rank order. */
  topics(id: number): RelatedTopic[];
  /** For other services: the latest model, as plain data. */
  current(): FoundThemes | undefined;
}

export default function themesService(workspace: Workspace): Themes {
  let latest: { basis: string; found: FoundThemes } | undefined;
  const current = (): FoundThemes | undefined =>
    latest?.basis === workspace.basis ? latest.found : undefined;
  const mixture = (documents?: Uint32Array): ThemeShare[] => {
    const found = current();
    return found && documents ? mixtureOf(found.documents, documents) : [];
  };
  const hotTopics = workspace.use(topicsService);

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
      if (after === 0) latest = undefined;
      const { basis } = workspace;
      const found = await workspace.jobs.run(
        findThemes,
        { ...(await inputOf(settings, call)), bins, after },
        call,
      );
      latest = { basis, found };
      return found.overview;
    },
    tryCounts: async (settings, call) => workspace.jobs.run(tryCounts, await inputOf(settings, call), call),
    documents({ id, range }) {
      const found = current();
      const documents = found ? documentsOfTheme(found.documents, id) : new Uint32Array();
      return range ? documentsWithin(workspace.corpus.times, documents, range) : documents;
    },
    ofDocument: (document) => mixture(Uint32Array.of(document)),
    ofTopic: (id) => mixture(hotTopics.current().find((topic) => topic.id === id)?.documents),
    topics: (theme) =>
      hotTopics.current().flatMap(({ id, label, start, end, documents }) => {
        const shares = mixture(documents);
        const own = shares.find((one, rank) => one.id === theme && (rank === 0 || one.share >= BELONGING));
        return own ? [{ id, label, start, end, share: own.share }] : [];
      }),
    current,
  };
}

export type ThemesService = typeof themesService;
