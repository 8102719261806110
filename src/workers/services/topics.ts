import { documentAt } from '../../engine/corpus/corpus';
import checkUsable from '../../engine/hot-topics/check-usable.task';
import findTopics, { type TopicsInput } from '../../engine/hot-topics/find-topics.task';
import { defaultTopicSettings, type TopicSettings } from '../../engine/hot-topics/settings';
import { settingsKey } from '../../engine/hot-topics/settings-schema';
import type { Topic } from '../../engine/hot-topics/topic';
import topicGraph, { type TopicGraph } from '../../engine/hot-topics/topic-graph.task';
import layOut, { type Layout } from '../../engine/network/lay-out.task';
import { matcherOf } from '../../engine/project/apply-corrections';
import { anchored, continued, type FoundTopic } from '../../engine/project/continuity';
import { afterStep, topicsOf, type Step } from '../../engine/project/corrections';
import { revisited, scopeOf, trackIn, type Search } from '../../engine/project/project-data';
import { ScopeMap } from '../../engine/project/scope';
import type { ShownTopic } from '../../engine/project/shown-topics';
import { withoutHidden } from '../../engine/project/visible-topics';
import { sharedArray } from '../../engine/runtime/shared-array';
import { ignore } from '../../engine/runtime/task';
import { headlineOf } from '../../engine/summaries/marked-text';
import { documentsWithin, type TimeRange } from '../../engine/summaries/series';
import type { Call } from '../service';
import { sendInParts, TopicViews, type ViewPart } from '../topic-views';
import { WorkQueue } from '../work-queue';
import type { Workspace } from '../workspace';
import documentsService, { type Listing } from './documents';

export interface DrawnGraph extends TopicGraph {
  layout: Layout;
  times: Float64Array;
  headlines: string[];
}

interface Topics {
  /** Refuses a corpus that can have no topics, before it replaces the open one. */
  check(input: void, call: Call): Promise<void>;
  /** Emits what it has so far, and then the result. A search that the project already holds is not run again. */
  find(settings: TopicSettings, call: Call<ViewPart>): Promise<void>;
  /** Emits the corrected result, unless the step changed the words and so calls for a new search. */
  correct(step: Step, call: Call<ViewPart>): Promise<{ needsSearch: boolean }>;
  /** Most central first. */
  listing(request: { id: string; range?: TimeRange; terms: number[] }): Promise<Listing>;
  /** For other services. */
  documents(request: { id: string }): Uint32Array;
  /** The ids of the topics that a document is in. */
  holding(document: number): string[];
  /** How many of a topic's documents a split by this search would take. */
  countMatching(request: { id: string; query: string }): number;
  graph(id: string, call: Call): Promise<DrawnGraph>;
  /** For other services: the corrected topics that are not hidden, in rank order. */
  current(): (Topic & ShownTopic)[];
  /** For other services: the user's name for the topic that each list of documents is much the same as. */
  namesFor(lists: Uint32Array[]): Promise<(string | undefined)[]>;
}

// Topics can arrive by the thousand, and each showing costs the page a render.
const SHOW_AFTER_MS = { first: 150, longest: 2000 };
const SEARCHES_TO_UNDO_TO = 5;

/** The corpus as a detector may see it: without tags, true topics or other columns. */
export async function topicsInput(
  workspace: Workspace,
  settings: TopicSettings,
  call?: Omit<Call, 'emit'>,
): Promise<TopicsInput> {
  const { size, times, precision, titles, texts } = workspace.corpus;
  return { corpus: { size, times, precision, titles, texts }, terms: await workspace.terms(call), settings };
}

/** Any documents as a graph, in the network of the method that `settings` names. */
async function drawGraph(
  workspace: Workspace,
  settings: TopicSettings,
  documents: Uint32Array,
  call: Call,
): Promise<DrawnGraph> {
  const { corpus, jobs } = workspace;
  const input = { ...(await topicsInput(workspace, settings, call)), documents };
  // These jobs take no signal: a cancel would end the worker, and the next graph needs what it has cached.
  const graph = await jobs.run(topicGraph, input, { threads: 1 });
  call.signal.throwIfAborted();
  const unwanted = sharedArray(Uint8Array, 1);
  call.signal.addEventListener('abort', () => unwanted.fill(1));
  const layout = await jobs.run(layOut, { size: graph.documents.length, links: graph.links, unwanted });
  call.signal.throwIfAborted();
  return {
    ...graph,
    layout,
    times: Float64Array.from(graph.documents, (document) => corpus.times[document]),
    headlines: Array.from(graph.documents, (document) => headlineOf(documentAt(corpus, document))),
  };
}

export default function topicsService(workspace: Workspace): Topics {
  const views = new TopicViews(workspace, () => topicsInput(workspace, workspace.data.settings));
  /** The search on screen, which is partial while it runs. */
  let live: Search | undefined;
  /** So that going back to earlier words or settings gives the very same topics, at once. */
  let earlier: Search[] = [];

  const drawing = new WorkQueue();

  const documentsOf = (id: string): Uint32Array =>
    views.topics.find((topic) => topic.id === id)?.documents ?? new Uint32Array();

  async function search(settings: TopicSettings, call: Call<ViewPart>): Promise<Search> {
    const { basis } = workspace;
    const scope = scopeOf(workspace.data);
    const map = new ScopeMap(scope);
    const found: FoundTopic[] = [];
    const soFar = (): Search => {
      return { basis, settings, scope, topics: trackIn(workspace.data, found, scope) };
    };
    let wait = SHOW_AFTER_MS.first;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = async (): Promise<void> => {
      if (call.signal.aborted) return;
      sendInParts(await views.of((live = soFar())), call.emit);
      timer = undefined;
      wait = Math.min(3 * wait, SHOW_AFTER_MS.longest);
    };
    const emit = ({ terms: _, ...topic }: Topic): void => {
      found.push({ ...topic, documents: map.toWhole(topic.documents) });
      // The final view reports any failure.
      timer ??= setTimeout(() => void show().catch(ignore), wait);
    };
    try {
      const input = await topicsInput(workspace, settings, call);
      const { tau } = await workspace.jobs.run(findTopics, input, { ...call, emit });
      return { ...soFar(), tau };
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    check: async (_, call) =>
      workspace.jobs.run(checkUsable, await topicsInput(workspace, defaultTopicSettings, call), call),
    async find(settings, call) {
      const { basis, data } = workspace;
      const hasSettings = (other: { settings: TopicSettings }): boolean =>
        settingsKey(other.settings) === settingsKey(settings);
      if (!hasSettings(data)) workspace.update({ settings });
      const isWanted = (other: Search): boolean => other.basis === basis && hasSettings(other);
      if (data.search && !earlier.includes(data.search))
        earlier = [...earlier, data.search].slice(-SEARCHES_TO_UNDO_TO);
      live = undefined;
      // The log and Undo must be there even if this run is cancelled.
      sendInParts(await views.of(undefined), call.emit);
      // Even a stored search needs the words, to mark them and to draw graphs.
      await workspace.terms(call);
      const known = earlier.findLast(isWanted);
      const result = known ? revisited(known, workspace.data) : await search(settings, call);
      call.signal.throwIfAborted();
      if (result !== workspace.data.search) workspace.update({ search: result });
      sendInParts(await views.of((live = result)), call.emit);
    },
    async correct(asked, call) {
      const { basis, data } = workspace;
      const isMove = typeof asked === 'object' && asked.kind === 'move';
      const step = isMove
        ? { ...asked, document: data.subset?.members[asked.document] ?? asked.document }
        : asked;
      const history = afterStep(data.history, step);
      const anchors =
        live && typeof step === 'object' ? anchored(data.anchors, live, topicsOf(step)) : data.anchors;
      workspace.update(anchors === data.anchors ? { history } : { history, anchors });
      const needsSearch = workspace.basis !== basis;
      if (!needsSearch) sendInParts(await views.of(live), call.emit);
      return { needsSearch };
    },
    listing({ id, range, terms }) {
      const documents = range
        ? documentsWithin(workspace.corpus.times, documentsOf(id), range)
        : documentsOf(id);
      return workspace.use(documentsService).listing(documents, { terms });
    },
    documents: ({ id }) => documentsOf(id),
    holding: (document) =>
      views.topics.filter(({ documents }) => documents.includes(document)).map(({ id }) => id),
    countMatching: ({ id, query }) =>
      query.trim() ? documentsOf(id).filter(matcherOf(query, workspace.corpus)).length : 0,
    graph(id, call) {
      const { settings = workspace.data.settings, tau } = live ?? {};
      // A worker without the network then needn't choose the threshold again.
      return drawing.take(call.signal, () =>
        drawGraph(
          workspace,
          tau === undefined ? settings : { ...settings, tau: { rule: 'number', value: tau } },
          documentsOf(id),
          call,
        ),
      );
    },
    async namesFor(lists) {
      const { search: stored } = workspace.data;
      if (views.topics.length === 0 && stored?.basis === workspace.basis) await views.of(stored);
      const scope = { size: workspace.corpus.size };
      const { topics } = views;
      return continued(
        lists.map((documents) => ({ documents })),
        scope,
        { anchors: [], search: { scope, topics } },
      ).map((known) => {
        const topic = topics.find((own) => own === known);
        return topic?.foundAs === undefined ? undefined : topic.label;
      });
    },
    current: () => withoutHidden(views.topics),
  };
}

export type TopicsService = typeof topicsService;
