import { plainDocuments } from '../../engine/corpus/plain-document';
import type { PlantedTopic } from '../../engine/evaluation/synthetic/generate';
import learnSource from '../../engine/evaluation/synthetic/learn-source.task';
import makeStream, { type StreamInput } from '../../engine/evaluation/synthetic/make-stream.task';
import { STATE_OVERLAPS, STATES, type State } from '../../engine/evaluation/synthetic/settings';
import type { Source } from '../../engine/evaluation/synthetic/source';
import trial, { type TrialInput } from '../../engine/evaluation/synthetic/trial.task';
import type { CurvePoint } from '../../engine/evaluation/topic-scores';
import { summarise, type CorpusSummary } from '../../engine/summaries/corpus-summary';
import type { Call } from '../service';
import type { Workspace } from '../workspace';

export interface Trial {
  state: State;
  /** By method. */
  curves: CurvePoint[][];
}

interface Laboratory {
  learn(from: 'sample' | 'corpus', call: Call): Promise<Source>;
  /** Makes a stream this session's corpus. */
  make(input: StreamInput, call: Call): Promise<{ summary: CorpusSummary; planted: PlantedTopic[] }>;
  /** The session's corpus as JSON Lines. */
  file(): Blob;
  /** Runs the methods on all four states, with `seeds` seeds from the design's own upwards. */
  study(input: TrialInput & { seeds: number }, call: Call<Trial>): Promise<void>;
}

export default function laboratoryService(workspace: Workspace): Laboratory {
  const { jobs } = workspace;
  return {
    learn: (from, call) => jobs.run(learnSource, from === 'sample' ? {} : { corpus: workspace.corpus }, call),
    async make(input, call) {
      const { corpus, planted } = await jobs.run(makeStream, input, call);
      call.signal.throwIfAborted();
      workspace.open(corpus);
      return { summary: summarise(corpus), planted };
    },
    file: () =>
      new Blob(Array.from(plainDocuments(workspace.corpus), (document) => `${JSON.stringify(document)}\n`)),
    async study({ seeds, design, ...input }, { signal, report, emit }) {
      const all = seeds * STATES.length;
      let [started, finished] = [0, 0];
      const work = async (): Promise<void> => {
        while (started < all) {
          const state = STATES[started % STATES.length];
          const seed = design.seed + Math.floor(started++ / STATES.length);
          const own = { ...design, ...STATE_OVERLAPS[state], seed };
          try {
            emit({ state, curves: await jobs.run(trial, { ...input, design: own }, { signal, threads: 1 }) });
          } catch (error) {
            started = all;
            throw error;
          }
          report({ stage: 'search', fraction: ++finished / all });
        }
      };
      await Promise.all(Array.from({ length: jobs.threads }, work));
    },
  };
}

export type LaboratoryService = typeof laboratoryService;
