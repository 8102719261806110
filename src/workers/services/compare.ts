import matchTopics from '../../engine/evaluation/match-topics.task';
import type { Matching } from '../../engine/evaluation/matching';
import { splitDocuments, type Side } from '../../engine/evaluation/overlap';
import scoreTopics from '../../engine/evaluation/score-topics.task';
import { topicsToScore, type TopicScores } from '../../engine/evaluation/topic-scores';
import { trueTopicsOf, type ComparedTopic, type TrueTopic } from '../../engine/evaluation/true-topics';
import type { Corpus } from '../../engine/corpus/corpus';
import findTopics from '../../engine/hot-topics/find-topics.task';
import { settingsKey } from '../../engine/hot-topics/settings-schema';
import type { ChosenMethod, SavedComparison } from '../../engine/project/saved-comparison';
import type { Call } from '../service';
import { WorkQueue } from '../work-queue';
import type { Workspace } from '../workspace';
import topicsService from './topics';

/** A method's list of topics by the key that the page gave it, or the true topics. */
export type ListKey = number | 'truth';

export interface TopicRef {
  list: ListKey;
  rank: number;
}

/** What the page holds of a compared topic. */
export interface TopicMark extends Omit<ComparedTopic, 'documents'> {
  size: number;
}

interface Request extends ChosenMethod {
  /** How many methods share the machine. */
  running: number;
}

interface Compare {
  /** The methods that the project was saved with. */
  chosen(): ChosenMethod[] | undefined;
  choose(methods: ChosenMethod[]): void;
  /** A method's topics, under the user's own names where they have any. */
  marks(key: number): Promise<TopicMark[]>;
  /** Largest first. */
  truth(): TopicMark[];
  /** Scores, where there are true topics; their `matches` are in the order of `truth`. */
  find(request: Request, call: Call<TopicMark>): Promise<TopicScores | undefined>;
  match(lists: { list: ListKey; count: number }[], call: Call): Promise<Matching>;
  split(pair: { first: TopicRef; second?: TopicRef }): Record<Side, Uint32Array>;
}

const LEAST_COUNT = 60;

const nameOf = ({ key, settings }: ChosenMethod): string => `${key} ${settingsKey(settings)}`;

function documentLists(topics: ComparedTopic[] = []): Uint32Array[] {
  return topics.map(({ documents }) => documents);
}

function markOf({ label, start, end, words, documents }: ComparedTopic): TopicMark {
  return { label, start, end, words, size: documents.length };
}

export default function compareService(workspace: Workspace): Compare {
  interface Held {
    corpus: Corpus;
    truth: TrueTopic[];
    lists: Map<ListKey, ComparedTopic[]>;
  }
  // More searches than cores would end no sooner, and would starve the page.
  const searching = new WorkQueue(workspace.jobs.threads);
  const matching = new WorkQueue();
  let latest: Held | undefined;
  function held(): Held {
    const { corpus } = workspace;
    if (latest?.corpus === corpus) return latest;
    const truth = trueTopicsOf(corpus);
    return (latest = { corpus, truth, lists: new Map([['truth', truth]]) });
  }
  const documentsOf = (topic?: TopicRef): Uint32Array =>
    (topic && held().lists.get(topic.list)?.[topic.rank]?.documents) ?? new Uint32Array();

  /** The saved methods, without topics that are out of date. */
  function saved(): SavedComparison['methods'] {
    const { basis, methods = [] } = workspace.data.comparison ?? {};
    return basis === workspace.basis ? methods : methods.map(({ key, settings }) => ({ key, settings }));
  }
  const savedTopics = (method: ChosenMethod): ComparedTopic[] | undefined =>
    saved().find((one) => nameOf(one) === nameOf(method))?.topics;
  const save = (methods: SavedComparison['methods']): void =>
    workspace.update({ comparison: { basis: workspace.basis, methods } });

  async function search(request: Request, topics: ComparedTopic[], call: Call<TopicMark>): Promise<void> {
    const { settings, running } = request;
    const { basis } = workspace;
    const own = held();
    const terms = await workspace.plainTerms(call);
    const count = settings.count ?? Math.max(LEAST_COUNT, topicsToScore(own.truth.length));
    const { size, times, precision, titles, texts } = own.corpus;
    const input = {
      corpus: { size, times, precision, titles, texts },
      terms,
      settings: { ...settings, count },
    };
    await workspace.jobs.run(findTopics, input, {
      ...call,
      threads: Math.ceil(workspace.jobs.threads / running),
      emit({ label, start, end, words, documents }) {
        const topic = { label, start, end, words, documents };
        topics.push(topic);
        call.emit(markOf(topic));
      },
    });
    call.signal.throwIfAborted();
    if (basis === workspace.basis)
      save(saved().map((one) => (nameOf(one) === nameOf(request) ? { ...one, topics } : one)));
  }

  return {
    chosen: () => workspace.data.comparison?.methods.map(({ key, settings }) => ({ key, settings })),
    choose(methods) {
      if (methods.map(nameOf).join() !== saved().map(nameOf).join())
        save(methods.map((method) => ({ ...method, topics: savedTopics(method) })));
    },
    async marks(key) {
      const topics = held().lists.get(key) ?? [];
      const known =
        workspace.data.history.done.length > 0
          ? await workspace.use(topicsService).namesFor(documentLists(topics))
          : [];
      return topics.map((topic, rank) => ({ ...markOf(topic), label: known[rank] ?? topic.label }));
    },
    truth: () => held().truth.map(markOf),
    async find(request, call) {
      const { corpus, truth, lists } = held();
      const known = savedTopics(request);
      const topics = known ?? [];
      lists.set(request.key, topics);
      if (!known) await searching.take(call.signal, () => search(request, topics, call));
      if (truth.length === 0) return undefined;
      const scores = await workspace.jobs.run(
        scoreTopics,
        { truth: corpus.topics, ranked: documentLists(topics) },
        { signal: call.signal },
      );
      return { ...scores, matches: truth.map(({ index }) => scores.matches[index]) };
    },
    match(wanted, { signal }) {
      const { corpus, lists } = held();
      const shown = wanted.map(({ list, count }) => documentLists(lists.get(list)?.slice(0, count)));
      // A dragged slider asks many times a second: one worker answers in turn, and skips what is out of date.
      return matching.take(signal, () =>
        workspace.jobs.run(matchTopics, { lists: shown, size: corpus.size }),
      );
    },
    split: ({ first, second }) => splitDocuments(documentsOf(first), documentsOf(second)),
  };
}

export type CompareService = typeof compareService;
