import type { Context, Progress } from '../runtime/task';
import type { Finding } from './detector';
import { detectors, loadDetector } from './detector-list';
import type { TopicSettings } from './settings';
import { documentsOf, type Stream } from './stream';
import { usableStream, type TopicsInput } from './usable-stream';

/** Runs the chosen detector and hands over each finding at once. Time that no stage claims is the search's. */
export async function search(
  stream: Stream,
  settings: TopicSettings,
  context: Context,
  take: (finding: Finding) => void,
): Promise<void> {
  const detector = await loadDetector(settings.method);
  const count = settings.count ?? detectors[settings.method].usualCount ?? Infinity;
  const started = performance.now();
  let [found, claimed, describing] = [0, 0, 0];
  const report = (progress: Progress): void => {
    claimed += progress.seconds ?? 0;
    context.report(progress);
  };
  for await (const finding of detector.find(stream, settings, { ...context, report })) {
    const before = performance.now();
    take(finding);
    describing += (performance.now() - before) / 1000;
    if (++found >= count) break;
    if (count < Infinity) context.report({ stage: 'search', fraction: found / count });
  }
  const searching = (performance.now() - started) / 1000 - claimed - describing;
  context.report({ stage: 'search', fraction: 1, seconds: Math.max(searching, 0) });
  context.report({ stage: 'describe', fraction: 1, seconds: describing });
}

/** Each topic's documents, best topic first, without the cost of describing them: enough to score. */
export async function rankedDocuments(
  { corpus, terms, settings }: TopicsInput,
  context: Context,
): Promise<Uint32Array[]> {
  const stream = await usableStream(corpus, terms, settings.timeUnit);
  const ranked: Uint32Array[] = [];
  await search(stream, settings, context, ({ rows }) => ranked.push(documentsOf(stream, rows)));
  return ranked;
}
