import type { Corpus } from '../engine/corpus/corpus';
import {
  basisOf,
  newProject,
  textSettingsOf,
  workingCorpus,
  type ImportedText,
  type ProjectData,
} from '../engine/project/project-data';
import { ignore, type Context, type Progress } from '../engine/runtime/task';
import { CUTS_EDITION, type Cuts } from '../engine/text/cut-memory';
import extractTerms from '../engine/text/extract-terms.task';
import type { TextSettings } from '../engine/text/settings';
import type { Terms } from '../engine/text/terms';
import { Jobs } from './jobs';
import { Pool, type Host } from './pool';
import type { Service, Watch } from './service';
import { SharedJob } from './shared-job';

export type Field = keyof ProjectData;

/** What a session worker holds: one project, its words, and the services that work on them. */
export class Workspace {
  readonly jobs: Jobs;
  /** Told which fields have changed, so that they can be saved. */
  onChange: (fields: Field[]) => void = ignore;
  private readonly pool: Pool;
  private readonly services = new Map<Service<unknown>, unknown>();
  private opened?: { data: ProjectData; corpus: Corpus; basis: string };
  /** By text settings, for the working corpus. */
  private extracted = new Map<string, SharedJob<Terms>>();

  constructor(host: Host, threads: number) {
    this.jobs = new Jobs(host, threads);
    this.pool = new Pool(host);
  }

  private get state(): NonNullable<Workspace['opened']> {
    if (!this.opened) throw new Error('No corpus is open');
    return this.opened;
  }

  get data(): ProjectData {
    return this.state.data;
  }

  /** The documents that the methods run on: the subset if there is one. */
  get corpus(): Corpus {
    return this.state.corpus;
  }

  /** Changes whenever results go out of date. */
  get basis(): string {
    return this.state.basis;
  }

  open(corpus: Corpus, text?: ImportedText): void {
    this.load(newProject(corpus, text));
  }

  load(data: ProjectData): void {
    const previous = this.opened;
    const isSameDocuments = previous?.data.corpus === data.corpus && previous.data.subset === data.subset;
    if (!isSameDocuments) this.extracted = new Map();
    this.opened = {
      data,
      corpus: isSameDocuments ? previous.corpus : workingCorpus(data),
      basis: basisOf(data),
    };
  }

  update(changes: Partial<ProjectData>): void {
    this.load({ ...this.data, ...changes });
    this.onChange(Object.keys(changes) as Field[]);
  }

  /** The corpus's words, if some job has needed them yet. */
  get knownTerms(): Terms | undefined {
    return this.extracted.get(JSON.stringify(textSettingsOf(this.data)))?.result;
  }

  /** With the user's ignored words, synonyms and phrases. */
  terms(watch?: Omit<Watch, 'emit'>): Promise<Terms> {
    return this.termsWith(textSettingsOf(this.data), watch);
  }

  /** As they are before any correction: what methods are scored on. */
  plainTerms(watch?: Omit<Watch, 'emit'>): Promise<Terms> {
    return this.termsWith(this.plainSettings, watch);
  }

  private get plainSettings(): TextSettings {
    return textSettingsOf({ ...this.data, history: { done: [], undone: [] } });
  }

  private termsWith(settings: TextSettings, watch?: Omit<Watch, 'emit'>): Promise<Terms> {
    const { extracted, corpus } = this;
    const key = JSON.stringify(settings);
    const wanted = [key, JSON.stringify(this.plainSettings), JSON.stringify(textSettingsOf(this.data))];
    for (const other of extracted.keys()) if (!wanted.includes(other)) extracted.delete(other);
    if (!extracted.has(key))
      extracted.set(key, new SharedJob((shared) => this.extract(corpus, settings, shared)));
    return extracted.get(key)!.wait(watch);
  }

  get cuts(): Cuts {
    return this.data.analysis?.cuts ?? new Uint32Array();
  }

  /** For some or all of the project's documents. */
  async extract(
    { size, titles, texts }: Corpus,
    settings: TextSettings,
    { signal, report }: Omit<Watch, 'emit'>,
  ): Promise<Terms> {
    const input = { corpus: { size, titles, texts }, settings, cuts: this.cuts };
    const { cuts, ...terms } = await this.jobs.run(extractTerms, input, { signal, report });
    if (cuts && cuts.length > this.cuts.length) this.update({ analysis: { edition: CUTS_EDITION, cuts } });
    return terms;
  }

  /** For engine work on the session's own thread. Once a corpus is open, that must be brief. */
  context(report: (progress: Progress) => void = ignore): Context {
    return this.pool.context(1, report);
  }

  use<Own>(service: Service<Own>): Own {
    if (!this.services.has(service)) this.services.set(service, service(this));
    return this.services.get(service) as Own;
  }
}
