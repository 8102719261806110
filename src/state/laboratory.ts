import { create } from 'zustand';
import { DAY } from '../engine/corpus/clock';
import { DESIGN_LIMITS, paperDesign, type StreamDesign } from '../engine/evaluation/synthetic/settings';
import type { Source } from '../engine/evaluation/synthetic/source';
import type { Client } from '../workers/service';
import type { LaboratoryService, Trial } from '../workers/services/laboratory';
import { standingSession } from '../workers/session';
import { Comparison, type Contender } from './comparison';
import { onProjectChange, projectService } from './project';
import { IDLE, Runner, type Run, type RunWatch } from './runner';

export type Origin = 'sample' | 'corpus';

/** All four states over several seeds, with the methods that it was run with. */
export interface Study {
  contenders: Contender[];
  seeds: number;
  trials: Trial[];
}

interface LaboratoryState {
  origin: Origin;
  design: StreamDesign;
  making: Run;
  seeds: number;
  studying: Run;
  study?: Study;
}

export const useLaboratory = create<LaboratoryState>(() => ({
  origin: 'sample',
  design: paperDesign(1),
  making: IDLE,
  seeds: 5,
  studying: IDLE,
}));

export const streamComparison: Comparison = new Comparison();

const maker = new Runner((making) => useLaboratory.setState({ making }));
const studier = new Runner((studying) => useLaboratory.setState({ studying }));
const sources = new Map<Origin, Source>();
/** Streams live in a session of their own, so the open project is untouched. */
const session = standingSession();

function laboratoryService(): Client<LaboratoryService> {
  return session().service<LaboratoryService>('laboratory');
}

async function currentSource(watch: RunWatch): Promise<Source> {
  const { origin, design } = useLaboratory.getState();
  if (sources.has(origin)) return sources.get(origin)!;
  const service = origin === 'sample' ? laboratoryService() : projectService<LaboratoryService>('laboratory');
  const source = await service.learn(origin, watch);
  sources.set(origin, source);
  // A newly chosen source gives a stream at once, even if it has fewer labels than the last.
  const { length } = source.labels;
  if (length < design.topics && length >= DESIGN_LIMITS.topics[0])
    useLaboratory.setState({ design: { ...design, topics: length } });
  return source;
}

export function makeStream(): Promise<void> {
  streamComparison.open();
  return maker.start(async (watch) => {
    const source = await currentSource(watch);
    const { design } = useLaboratory.getState();
    const { summary, planted } = await laboratoryService().make({ source, design }, watch);
    // The timelines open on the planted days, which may be only the first few weeks, and a little more.
    const [start, last] = summary.extent;
    const end = start + 1.25 * (Math.max(...planted.map((topic) => topic.end)) + DAY - start);
    const subject = { name: `synthetic-${design.seed}.jsonl`, session: session(), summary };
    streamComparison.open(subject, end - start < 0.75 * (last - start) ? [start, end] : undefined);
  });
}

/** Drops the stream, which is made again when it is next looked at. A study outlasts a change of state or seed. */
export function redesign(
  changes: Partial<StreamDesign>,
  origin: Origin = useLaboratory.getState().origin,
): void {
  const before = useLaboratory.getState();
  const design = { ...before.design, ...changes };
  maker.reset();
  streamComparison.open();
  useLaboratory.setState({ design, origin });
  const shared = ['topics', 'period', 'documents', 'length'] as const;
  if (origin === before.origin && shared.every((name) => design[name] === before.design[name])) return;
  studier.reset();
  useLaboratory.setState({ study: undefined });
}

export function runStudy(): Promise<void> {
  const { contenders } = streamComparison.useState.getState();
  const { seeds } = useLaboratory.getState();
  return studier.start(async (watch) => {
    const show = (trials: Trial[]): void => useLaboratory.setState({ study: { contenders, seeds, trials } });
    show([]);
    const source = await currentSource(watch);
    const methods = contenders.map(({ settings }) => settings);
    await laboratoryService().study(
      { source, design: useLaboratory.getState().design, methods, seeds },
      { ...watch, emit: (trial) => show([...useLaboratory.getState().study!.trials, trial]) },
    );
  });
}

export function cancelMaking(): void {
  maker.cancel();
}

export function cancelStudy(): void {
  studier.cancel();
}

export async function streamFile(): Promise<File> {
  const { name } = streamComparison.useState.getState().subject!;
  return new File([await laboratoryService().file()], name);
}

onProjectChange(() => {
  sources.delete('corpus');
  if (useLaboratory.getState().origin === 'corpus') redesign({}, 'sample');
});
