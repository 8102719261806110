import matchTopics from '../../engine/evaluation/match-topics.task';
import type { Matching } from '../../engine/evaluation/matching';
import { splitDocuments, type Side } from '../../engine/evaluation/overlap';
import scoreTopics from '../../engine/evaluation/score-topics.task';
import { topicsToScore, type TopicScores } from '../../engine/evaluation/topic-scores';
import { trueTopicsOf, type ComparedTopic, type TrueTopic } from '../../engine/evaluation/true-topics';
import type { Corpus } from '../../engine/corpus/corpus';
import findTopics from '../../engine/hot-topics/find-topics.task';
import type { TopicSettings } from '../../engine/hot-topics/settings';
import { ignore } from '../../engine/runtime/task';
import type { Terms } from '../../engine/text/terms';
import type { Call } from '../service';
import type { Workspace } from '../workspace';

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

interface Request {
  key: number;
  settings: TopicSettings;
  /** How many methods share the machine. */
  running: number;
}

interface Compare {
  /** Largest first. */
  truth(): TopicMark[];
  /** Scores, where there are true topics; their `matches` are in the order of `truth`. */
  find(request: Request, call: Call<TopicMark>): Promise<TopicScores | undefined>;
  match(lists: { list: ListKey; count: number }[], call: Call): Promise<Matching>;
  split(pair: { first: TopicRef; second?: TopicRef }): Record<Side, Uint32Array>;
}

const LEAST_COUNT = 60;

function markOf({ label, start, end, terms, documents }: ComparedTopic): TopicMark {
  return { label, start, end, terms, size: documents.length };
}

export default function compareService(workspace: Workspace): Compare {
  interface Held {
    corpus: Corpus;
    truth: TrueTopic[];
    lists: Map<ListKey, Uint32Array[]>;
    words?: Promise<Terms>;
  }
  let matching: Promise<unknown> = Promise.resolve();
  let latest: Held | undefined;
  function held(): Held {
    const { corpus } = workspace;
    if (latest?.corpus === corpus) return latest;
    const truth = trueTopicsOf(corpus);
    return (latest = { corpus, truth, lists: new Map([['truth', truth.map(({ documents }) => documents)]]) });
  }
  const documentsOf = (topic?: TopicRef): Uint32Array =>
    (topic && held().lists.get(topic.list)?.[topic.rank]) ?? new Uint32Array();

  return {
    truth: () => held().truth.map(markOf),
    async find({ key, settings, running }, call) {
      const own = held();
      const { corpus, truth, lists } = own;
      const ranked: Uint32Array[] = [];
      lists.set(key, ranked);
      // The methods start together and wait for the same words, so no one's cancel may stop those.
      const terms = await (own.words ??= workspace.plainTerms().finally(() => (own.words = undefined)));
      const count = settings.count ?? Math.max(LEAST_COUNT, topicsToScore(truth.length));
      const { size, times, precision, titles, texts } = corpus;
      const input = {
        corpus: { size, times, precision, titles, texts },
        terms,
        settings: { ...settings, count },
      };
      // Documents are marked by the corrected words, which are numbered differently.
      const canMark = terms === workspace.knownTerms;
      await workspace.jobs.run(findTopics, input, {
        ...call,
        threads: Math.ceil(workspace.jobs.threads / running),
        emit(topic) {
          ranked.push(topic.documents);
          call.emit(markOf(canMark ? topic : { ...topic, terms: [] }));
        },
      });
      if (truth.length === 0) return undefined;
      const scores = await workspace.jobs.run(
        scoreTopics,
        { truth: corpus.topics, ranked },
        { signal: call.signal },
      );
      return { ...scores, matches: truth.map(({ index }) => scores.matches[index]) };
    },
    match(wanted, { signal }) {
      const { corpus, lists } = held();
      const shown = wanted.map(({ list, count }) => lists.get(list)?.slice(0, count) ?? []);
      // A dragged slider asks many times a second: one worker answers in turn, and skips what is out of date.
      const answer = matching.then(() => {
        signal.throwIfAborted();
        return workspace.jobs.run(matchTopics, { lists: shown, size: corpus.size });
      });
      matching = answer.catch(ignore);
      return answer;
    },
    split: ({ first, second }) => splitDocuments(documentsOf(first), documentsOf(second)),
  };
}

export type CompareService = typeof compareService;
