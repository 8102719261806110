import type { SparseRows } from '../numbers/sparse-rows';
import { defineTask } from '../runtime/task';
import type { TimeRange } from '../summaries/series';
import { Describer } from './describe';
import type { ThemeOverview } from './overview';
import { prepare, type ThemesInput } from './prepare';
import { Sampler } from './sampler/sampler';

export interface FindThemesInput extends ThemesInput {
  /** The periods, end to end, in which each theme's words are counted. */
  bins: TimeRange[];
  /** Goes on from this many sweeps, and returns as soon as there is something new to show. Absent, runs to the end. */
  after?: number;
}

/** Plain data. */
export interface FoundThemes {
  overview: ThemeOverview;
  /** Documents by themes: how many of its words each theme holds. */
  documents: SparseRows;
}

interface Chain {
  key: string;
  sampler: Sampler;
  describer: Describer;
  samplingMs: number;
  describingMs: number;
}

const FRAME_MS = 150;
const SAMPLING_PER_DESCRIBING = 6;

// A chain waits here between jobs. If its worker is lost, another repeats the same sweeps from the seed.
let waiting: Chain | undefined;

export default defineTask<FindThemesInput, FoundThemes>('find-themes', async (input, context) => {
  const { terms, settings, bins, after } = input;
  const key = JSON.stringify([terms.key, settings, bins]);
  if (waiting && (waiting.key !== key || waiting.sampler.sweeps !== after)) waiting = undefined;
  if (!waiting) {
    context.report({ stage: 'sample', fraction: 0 });
    const prepared = prepare(input, context.threads);
    const sampler = new Sampler(prepared.data, prepared.settings);
    waiting = {
      key,
      sampler,
      describer: new Describer(input, prepared, bins),
      samplingMs: 0,
      describingMs: 0,
    };
  }
  const chain = waiting;
  const { sampler } = chain;

  // Themes change fastest at first, so the early sweeps are shown more often.
  const goal = after === undefined ? settings.sweeps : Math.min(settings.sweeps, 3 * after + 2);
  const showAt = chain.samplingMs + Math.max(FRAME_MS, SAMPLING_PER_DESCRIBING * chain.describingMs);
  while (
    sampler.sweeps < goal &&
    (after === undefined || sampler.sweeps <= after || chain.samplingMs < showAt)
  ) {
    const perFrame = sampler.sweeps && Math.ceil((FRAME_MS * sampler.sweeps) / chain.samplingMs);
    const started = performance.now();
    await sampler.advance(Math.min(goal - sampler.sweeps, perFrame || 1), context);
    chain.samplingMs += performance.now() - started;
    context.report({ stage: 'sample', fraction: sampler.sweeps / settings.sweeps });
  }
  if (sampler.sweeps === settings.sweeps) {
    context.report({ stage: 'sample', fraction: 1, seconds: chain.samplingMs / 1000 });
    waiting = undefined;
  }

  const started = performance.now();
  const documents = sampler.documentWordCounts();
  const overview = chain.describer.describe(sampler.model(), documents, sampler.sweeps);
  chain.describingMs = performance.now() - started;
  return { overview, documents };
});
