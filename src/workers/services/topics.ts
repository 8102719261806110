import { documentAt } from '../../engine/corpus/corpus';
import findTopics, { type TopicsInput } from '../../engine/hot-topics/find-topics.task';
import checkUsable from '../../engine/hot-topics/check-usable.task';
import { defaultTopicSettings, type TopicSettings } from '../../engine/hot-topics/settings';
import type { Topic } from '../../engine/hot-topics/topic';
import topicGraph, { type TopicGraph } from '../../engine/hot-topics/topic-graph.task';
import layOut, { type Layout } from '../../engine/network/lay-out.task';
import { headlineOf } from '../../engine/summaries/marked-text';
import { documentsWithin, grainOf, type TimeRange } from '../../engine/summaries/series';
import { summariseTopic, type TopicSummary } from '../../engine/summaries/topic-summary';
import type { Call } from '../service';
import type { Workspace } from '../workspace';

export interface DrawnGraph extends TopicGraph {
  layout: Layout;
  times: Float64Array;
  headlines: string[];
}

interface Topics {
  /** Refuses a corpus that can have no topics, before it replaces the open one. */
  check(input: void, call: Call): Promise<void>;
  find(settings: TopicSettings, call: Call<TopicSummary>): Promise<{ tau?: number }>;
  /** Most central first. */
  documents(request: { id: string; range?: TimeRange }): Uint32Array;
  graph(id: string, call: Call): Promise<DrawnGraph>;
  /** For other services: the latest run's topics, in rank order. */
  current(): Topic[];
}

/** The corpus as a detector may see it: without tags, true topics or other columns. */
export async function topicsInput(
  workspace: Workspace,
  settings: TopicSettings,
  call: Omit<Call, 'emit'>,
): Promise<TopicsInput> {
  const { size, times, precision, titles, texts } = workspace.corpus;
  return { corpus: { size, times, precision, titles, texts }, terms: await workspace.terms(call), settings };
}

/** Any documents as a graph, in the network of the method that `settings` names. */
export async function drawGraph(
  workspace: Workspace,
  settings: TopicSettings,
  documents: Uint32Array,
  call: Call,
): Promise<DrawnGraph> {
  const { corpus, jobs } = workspace;
  const input = { ...(await topicsInput(workspace, settings, call)), documents };
  const graph = await jobs.run(topicGraph, input, { ...call, threads: 1 });
  return {
    ...graph,
    layout: await jobs.run(layOut, { size: graph.documents.length, links: graph.links }, call),
    times: Float64Array.from(graph.documents, (document) => corpus.times[document]),
    headlines: Array.from(graph.documents, (document) => headlineOf(documentAt(corpus, document))),
  };
}

export default function topicsService(workspace: Workspace): Topics {
  let latest: { settings: TopicSettings; topics: Map<string, Topic> } | undefined;
  const documentsOf = (id: string): Uint32Array => latest?.topics.get(id)?.documents ?? new Uint32Array();

  return {
    check: async (_, call) =>
      workspace.jobs.run(checkUsable, await topicsInput(workspace, defaultTopicSettings, call), call),
    async find(settings, call) {
      const { corpus } = workspace;
      const grain = grainOf(corpus.times);
      const topics = new Map<string, Topic>();
      latest = { settings, topics };
      const emit = (topic: Topic): void => {
        topics.set(topic.id, topic);
        call.emit(summariseTopic(topic, corpus, grain));
      };
      const input = await topicsInput(workspace, settings, call);
      const { tau } = await workspace.jobs.run(findTopics, input, { ...call, emit });
      return { tau };
    },
    documents: ({ id, range }) =>
      range ? documentsWithin(workspace.corpus.times, documentsOf(id), range) : documentsOf(id),
    graph: (id, call) => drawGraph(workspace, latest!.settings, documentsOf(id), call),
    current: () => [...(latest?.topics.values() ?? [])],
  };
}

export type TopicsService = typeof topicsService;
