import type { Corpus } from '../engine/corpus/corpus';
import { ignore, type Context, type Progress } from '../engine/runtime/task';
import extractTerms from '../engine/text/extract-terms.task';
import { defaultTextSettings, type TextSettings } from '../engine/text/settings';
import type { Terms } from '../engine/text/terms';
import { Jobs } from './jobs';
import { Pool, type Host } from './pool';
import type { Service } from './service';

/** What a session worker holds: one corpus, its words, and the services that work on them. */
export class Workspace {
  readonly jobs: Jobs;
  private readonly pool: Pool;
  private readonly services = new Map<Service<unknown>, unknown>();
  private opened?: Corpus;
  private textSettings: TextSettings = defaultTextSettings;
  private extracted?: Terms;

  constructor(host: Host, threads: number) {
    this.jobs = new Jobs(host, threads);
    this.pool = new Pool(host);
  }

  get corpus(): Corpus {
    if (!this.opened) throw new Error('No corpus is open');
    return this.opened;
  }

  open(corpus: Corpus, textSettings: TextSettings = this.textSettings): void {
    this.opened = corpus;
    this.textSettings = textSettings;
    this.extracted = undefined;
  }

  /** The corpus's words, if some job has needed them yet. */
  get knownTerms(): Terms | undefined {
    return this.extracted;
  }

  async terms({
    signal,
    report,
  }: { signal?: AbortSignal; report?: (progress: Progress) => void } = {}): Promise<Terms> {
    if (this.extracted) return this.extracted;
    const { corpus, textSettings: settings } = this;
    const { size, titles, texts } = corpus;
    const terms = await this.jobs.run(
      extractTerms,
      { corpus: { size, titles, texts }, settings },
      { signal, report },
    );
    if (corpus !== this.opened || settings !== this.textSettings) return terms;
    return (this.extracted ??= terms);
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
