import type { Corpus } from '../engine/corpus/corpus';
import type { TopicsInput } from '../engine/hot-topics/find-topics.task';
import { fingerprint } from '../engine/hot-topics/fingerprint';
import type { Topic } from '../engine/hot-topics/topic';
import type { Search } from '../engine/project/project-data';
import redescribe, { type Description } from '../engine/project/redescribe.task';
import { shownTopics, type ShownTopic } from '../engine/project/shown-topics';
import { logOf, summariseShown, type LogEntry, type ShownSummary } from '../engine/project/topics-view';
import { grainOf } from '../engine/summaries/series';
import type { Terms } from '../engine/text/terms';
import type { Workspace } from './workspace';

/** The corrected result, as the page holds it. */
export interface TopicsView {
  /** A later view has a higher one, whichever arrives first. */
  serial: number;
  topics: ShownSummary[];
  /** SR's link threshold, as it was worked out. */
  tau?: number;
  log: LogEntry[];
  canUndo: boolean;
  canRedo: boolean;
}

/** A view on its way to the page: some of its topics, and with the last of them the rest. */
export interface ViewPart {
  topics: ShownSummary[];
  rest?: Omit<TopicsView, 'topics'>;
}

/** Unpacking thousands of topics from one message would block the page. */
const TOPICS_IN_A_PART = 250;

export function sendInParts({ topics, ...rest }: TopicsView, send: (part: ViewPart) => void): void {
  let from = 0;
  for (; from + TOPICS_IN_A_PART < topics.length; from += TOPICS_IN_A_PART)
    send({ topics: topics.slice(from, from + TOPICS_IN_A_PART) });
  send({ topics: topics.slice(from), rest });
}

/** What stays valid for as long as the words do. */
interface Lookups {
  terms: Terms;
  grain: number;
  termsByWord: Map<string, number>;
  /** By the documents described. */
  descriptions: Map<string, Description>;
}

/** Turns a search and the log of corrections into what is shown. */
export class TopicViews {
  private latest: { basis?: string; topics: (ShownTopic & Topic)[] } = { topics: [] };
  private readonly workspace: Workspace;
  private readonly input: () => Promise<TopicsInput>;
  private lookups?: Lookups;
  private asked = 0;
  private answered = 0;

  constructor(workspace: Workspace, input: () => Promise<TopicsInput>) {
    this.workspace = workspace;
    this.input = input;
  }

  /** Those of the latest view, with their documents, unless the documents or their words have changed since. */
  get topics(): (ShownTopic & Topic)[] {
    return this.latest.basis === this.workspace.basis ? this.latest.topics : [];
  }

  async of(search?: Search): Promise<TopicsView> {
    const serial = ++this.asked;
    const { data, basis } = this.workspace;
    const { topics, summaries, orphans } = search
      ? await this.show(search)
      : { topics: [], summaries: [], orphans: [] };
    if (serial > this.answered) [this.latest, this.answered] = [{ basis, topics }, serial];
    return {
      serial,
      topics: summaries,
      tau: search?.tau,
      // Until a search ends, a topic that seems gone may yet come.
      log: logOf(data, { topics, orphans: search === data.search ? orphans : [] }),
      canUndo: data.history.done.length > 0,
      canRedo: data.history.undone.length > 0,
    };
  }

  private async show(
    search: Search,
  ): Promise<{ topics: (ShownTopic & Topic)[]; summaries: ShownSummary[]; orphans: number[] }> {
    const { data, corpus } = this.workspace;
    const input = await this.input();
    const { grain, termsByWord, descriptions } = this.lookupsFor(input.terms, corpus);
    const shown = await shownTopics(search.topics, data, async (sets) => {
      const keys = sets.map((set) => `${input.settings.timeUnit} ${fingerprint(set)}`);
      const missing = keys.flatMap((key, at) => (descriptions.has(key) ? [] : [at]));
      if (missing.length > 0) {
        const made = await this.workspace.jobs.run(redescribe, {
          ...input,
          sets: missing.map((at) => sets[at]),
        });
        missing.forEach((at, place) => descriptions.set(keys[at], made[place]));
      }
      return keys.map((key) => descriptions.get(key)!);
    });
    const topics = shown.topics.map((topic) => ({
      ...topic,
      terms: topic.words.flatMap((word) => termsByWord.get(word) ?? []),
    }));
    return {
      topics,
      summaries: topics.map((topic) => summariseShown(topic, corpus, grain)),
      orphans: shown.orphans,
    };
  }

  private lookupsFor(terms: Terms, corpus: Corpus): Lookups {
    if (this.lookups?.terms === terms) return this.lookups;
    const termsByWord = new Map(terms.spellings.map((word, term) => [word, term]));
    return (this.lookups = { terms, grain: grainOf(corpus.times), termsByWord, descriptions: new Map() });
  }
}
