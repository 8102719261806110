import * as v from 'valibot';
import type { Corpus } from '../corpus/corpus';
import { filterSchema, type Filter } from '../explore/filter';
import { defaultTopicSettings, type TopicSettings } from '../hot-topics/settings';
import { settingsKey, topicSettingsSchema } from '../hot-topics/settings-schema';
import type { StoredFormat } from '../storage/stored-file';
import type { Decision } from '../tagging/decisions';
import { decisionsSchema } from '../tagging/decisions-schema';
import { areWhole, CUTS_EDITION, type Cuts } from '../text/cut-memory';
import { defaultTextSettings, TOKENIZERS, type TextSettings } from '../text/settings';
import { track, type FoundTopic, type Sighting, type TrackedTopic } from './continuity';
import { corpusSchema } from './corpus-schema';
import { correctionSchema, wordSettings, type History } from './corrections';
import { savedComparisonSchema, type SavedComparison } from './saved-comparison';
import { savedThemesSchema, type SavedThemes } from './saved-themes';
import type { Scope } from './scope';
import { selectDocuments } from './select-documents';

export interface Search extends Sighting<TrackedTopic> {
  settings: TopicSettings;
  tau?: number;
  /** What it was run on: see `basisOf`. */
  basis: string;
}

export type ImportedText = Pick<TextSettings, 'tokenizer' | 'japanese'>;

/** All that a project keeps. Each field is stored on its own, so a correction doesn't write the corpus again. */
export interface ProjectData {
  name: string;
  /** The whole one. Its documents never change their numbers. */
  corpus: Corpus;
  /** As chosen on import. Ignored words, synonyms and phrases are corrections. */
  text: ImportedText;
  settings: TopicSettings;
  /** The documents that the methods run on, if not all. */
  subset?: { filter: Filter; members: Uint32Array };
  /** The last search that ran to its end, uncorrected. */
  search?: Search;
  history: History;
  /** Each corrected topic as it was when first corrected, to find it again in later searches. */
  anchors: Sighting[];
  /** The last theme model that was learnt to its end. */
  themes?: SavedThemes;
  /** Which suggested tags the user has accepted or rejected. */
  tagDecisions?: Decision[];
  comparison?: SavedComparison;
  /** Only a short cut: without it, Japanese is analysed again. */
  analysis?: { edition: typeof CUTS_EDITION; cuts: Cuts };
}

export function newProject(corpus: Corpus, text: ImportedText = defaultTextSettings): ProjectData {
  return {
    name: '',
    corpus,
    text,
    settings: defaultTopicSettings,
    history: { done: [], undone: [] },
    anchors: [],
  };
}

export function scopeOf({ corpus, subset }: ProjectData): Scope {
  return { size: corpus.size, members: subset?.members };
}

export function textSettingsOf({ text, history }: ProjectData): TextSettings {
  return { tokenizer: text.tokenizer, japanese: text.japanese, ...wordSettings(history) };
}

/** Changes whenever the documents or their words do, which is when results go out of date. */
export function basisOf(data: ProjectData): string {
  const { query, range, conditions } = data.subset?.filter ?? {};
  return JSON.stringify([
    data.corpus.size,
    query,
    range,
    conditions?.map(({ column, values }) => [column, values]),
    textSettingsOf(data),
  ]);
}

const documents = v.instance(Uint32Array);
const scope = v.object({ size: v.number(), members: v.optional(documents) });
const known = { id: v.string(), label: v.string(), colour: v.number(), documents };

const trackedTopic = v.object({
  ...known,
  start: v.number(),
  end: v.number(),
  words: v.array(v.string()),
  parent: v.optional(v.string()),
  significance: v.optional(v.object({ observed: v.number(), expected: v.number(), q: v.number() })),
  rising: v.optional(v.boolean()),
  isNew: v.boolean(),
});

const analysis = v.object({
  edition: v.literal(CUTS_EDITION),
  cuts: v.pipe(
    v.instance(Uint32Array),
    v.check((cuts) => areWhole(cuts)),
  ),
});

function namesOnlyItsDocuments({
  corpus,
  subset,
  search,
  anchors,
  history,
  comparison,
}: ProjectData): boolean {
  const exists = (document: number): boolean => document < corpus.size;
  return (
    (subset?.members.every(exists) ?? true) &&
    (comparison?.methods ?? []).every(({ topics = [] }) =>
      topics.every((topic) => topic.documents.every(exists)),
    ) &&
    [...anchors, ...(search ? [search] : [])].every(
      (seen) => seen.scope.size <= corpus.size && seen.topics.every((topic) => topic.documents.every(exists)),
    ) &&
    [...history.done, ...history.undone].every((step) => step.kind !== 'move' || exists(step.document))
  );
}

export const projectFormat: StoredFormat<ProjectData> = {
  kind: 'project',
  version: 1,
  schema: v.pipe(
    v.object({
      name: v.string(),
      corpus: corpusSchema,
      text: v.object({ tokenizer: v.picklist(TOKENIZERS), japanese: v.optional(v.boolean()) }),
      settings: topicSettingsSchema,
      subset: v.optional(v.object({ filter: filterSchema, members: documents })),
      search: v.optional(
        v.object({
          scope,
          topics: v.array(trackedTopic),
          settings: topicSettingsSchema,
          tau: v.optional(v.number()),
          basis: v.string(),
        }),
      ),
      history: v.object({ done: v.array(correctionSchema), undone: v.array(correctionSchema) }),
      themes: v.optional(savedThemesSchema),
      anchors: v.array(v.object({ scope, topics: v.array(v.object(known)) })),
      tagDecisions: v.optional(decisionsSchema),
      comparison: v.optional(savedComparisonSchema),
      analysis: v.optional(v.fallback(v.optional(analysis), undefined)),
    }),
    v.check((data) => namesOnlyItsDocuments(data as ProjectData)),
  ),
};

/** The documents that the methods run on. */
export function workingCorpus({ corpus, subset }: ProjectData): Corpus {
  return subset ? selectDocuments(corpus, subset.members) : corpus;
}

/** Only new data or new settings make a topic new. Other words or another subset leave the marks as they were. */
export function trackIn(data: ProjectData, found: FoundTopic[], scope: Scope): TrackedTopic[] {
  const { search, corpus, settings } = data;
  const topics = track(found, scope, data);
  if (search?.scope.size !== corpus.size || settingsKey(search.settings) !== settingsKey(settings))
    return topics;
  const marked = new Set(search.topics.flatMap(({ id, isNew }) => (isNew ? [id] : [])));
  return topics.map((topic) => ({ ...topic, isNew: marked.has(topic.id) }));
}

/** An earlier search as it was, but for the corrections made since, which find their topics in it. */
export function revisited(earlier: Search, { search, anchors }: ProjectData): Search {
  if (earlier === search) return earlier;
  const topics = track(earlier.topics, earlier.scope, { anchors, search: earlier });
  return {
    ...earlier,
    topics: topics.map((topic, rank) => ({ ...topic, isNew: earlier.topics[rank].isNew })),
  };
}
