import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { TopicScores } from '../engine/evaluation/topic-scores';
import { ignore } from '../engine/runtime/task';
import { METHODS } from '../engine/hot-topics/detector-list';
import { defaultTopicSettings, type TopicSettings } from '../engine/hot-topics/settings';
import type { ChosenMethod } from '../engine/project/saved-comparison';
import type { TimeRange } from '../engine/summaries/series';
import type { Client } from '../workers/service';
import type { CompareService, TopicMark, TopicRef } from '../workers/services/compare';
import type { Project } from './project';
import { IDLE, Runner, type Run } from './runner';

/** One method under one set of settings. */
export interface Contender extends ChosenMethod {
  run: Run;
  /** In rank order. */
  topics: TopicMark[];
  scores?: TopicScores;
}

export interface Choice {
  first: TopicRef;
  /** Unset, the first one's closest match. */
  second?: TopicRef;
}

interface ComparisonState {
  subject?: Project;
  contenders: Contender[];
  truth: TopicMark[];
  /** How many of each method's topics the timelines show, once the user has said. */
  shown?: number;
  range?: TimeRange;
  choice?: Choice;
}

/** As many as the palette has colours. */
export const MOST_CONTENDERS = 8;
const SHOW_EVERY_MS = 200;
const NO_RESULT = { run: IDLE, topics: [], scores: undefined };

function serviceOf({ session }: Project): Client<CompareService> {
  return session.service<CompareService>('compare');
}

function contenderOf(method: string, key: number): Contender {
  return { key, settings: { ...defaultTopicSettings, method }, ...NO_RESULT };
}

/** Several methods on one corpus, each in a job of its own. The methods outlast the corpus. */
export class Comparison {
  readonly useState: UseBoundStore<StoreApi<ComparisonState>> = create<ComparisonState>(() => ({
    contenders: METHODS.map(contenderOf),
    truth: [],
  }));
  private readonly runners = new Map<number, Runner>();

  /** Drops every result, and runs the methods on `subject` if there is one. */
  open(subject?: Project, range?: TimeRange): void {
    for (const runner of this.runners.values()) runner.reset();
    const contenders = this.useState.getState().contenders.map((one) => ({ ...one, ...NO_RESULT }));
    this.useState.setState({ subject, contenders, truth: [], range }, true);
    for (const { key } of contenders) this.start(key);
  }

  /** Opens a project with the methods that it was saved with. Their saved topics come back without a search. */
  async reopen(subject: Project, signal: AbortSignal): Promise<void> {
    const saved = await serviceOf(subject).chosen(undefined, { signal });
    const contenders = saved?.map((method) => ({ ...method, ...NO_RESULT })) ?? METHODS.map(contenderOf);
    this.useState.setState({ contenders });
    this.open(subject);
  }

  /** Takes up the names that the user has given to topics since. */
  async rename(): Promise<void> {
    const { subject, contenders } = this.useState.getState();
    for (const contender of contenders.filter(({ run }) => run.status === 'done')) {
      const topics = await serviceOf(subject!).marks(contender.key);
      if (this.useState.getState().contenders.includes(contender)) this.update(contender.key, { topics });
    }
  }

  /** Gives the new contender's key. A method keeps its usual colour where that is free. */
  add(method: string): number {
    const { contenders } = this.useState.getState();
    const spare = Array.from({ length: MOST_CONTENDERS }, (_, at) => (METHODS.length + at) % MOST_CONTENDERS);
    const key = [METHODS.indexOf(method), ...spare].find((free) =>
      contenders.every((one) => one.key !== free),
    )!;
    this.useState.setState({ contenders: [...contenders, contenderOf(method, key)] });
    this.start(key);
    return key;
  }

  remove(key: number): void {
    this.runners.get(key)?.reset();
    this.useState.setState(({ contenders }) => ({
      contenders: contenders.filter((one) => one.key !== key),
      choice: undefined,
    }));
    this.keep();
  }

  start(key: number, changes: Partial<TopicSettings> = {}): void {
    const { subject, contenders } = this.useState.getState();
    const settings = { ...contenders.find((one) => one.key === key)!.settings, ...changes };
    this.update(key, { settings, ...NO_RESULT });
    this.useState.setState({ choice: undefined });
    if (!subject) return;
    this.keep();
    if (!this.runners.has(key)) this.runners.set(key, new Runner((run) => this.update(key, { run })));
    void this.runners.get(key)!.start(async ({ signal }) => {
      const service = serviceOf(subject);
      if (this.useState.getState().truth.length === 0)
        this.useState.setState({ truth: await service.truth(undefined, { signal }) });
      const running = this.useState
        .getState()
        .contenders.filter(({ run }) => run.status === 'running').length;
      const found: TopicMark[] = [];
      // Topics arrive by the hundred, and each showing lays out the chart again.
      let shownCount = 0;
      const timer = setInterval(() => {
        if (signal.aborted || found.length === shownCount) return;
        shownCount = found.length;
        this.update(key, { topics: [...found] });
      }, SHOW_EVERY_MS);
      try {
        const scores = await service.find(
          { key, settings, running },
          { signal, emit: (topic) => found.push(topic) },
        );
        this.update(key, { topics: await service.marks(key, { signal }), scores });
      } finally {
        clearInterval(timer);
      }
    });
  }

  cancel(): void {
    for (const runner of this.runners.values()) runner.cancel();
  }

  /** Starts again whatever was cancelled. */
  resume(): void {
    for (const { key, run } of this.useState.getState().contenders)
      if (run.status === 'cancelled') this.start(key);
  }

  private keep(): void {
    const { subject, contenders } = this.useState.getState();
    const chosen = contenders.map(({ key, settings }) => ({ key, settings }));
    // It fails only if the session has closed, which the runs report.
    if (subject) serviceOf(subject).choose(chosen).catch(ignore);
  }

  private update(key: number, changes: Partial<Contender>): void {
    this.useState.setState(({ contenders }) => ({
      contenders: contenders.map((one) => (one.key === key ? { ...one, ...changes } : one)),
    }));
  }
}
