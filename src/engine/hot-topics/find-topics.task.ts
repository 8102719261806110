import type { Clock } from '../corpus/clock';
import { defineTask } from '../runtime/task';
import { createDescriber } from './describe';
import { loadDetector } from './detector-list';
import { refuseTopics } from './problems';
import { search } from './search';
import type { Topic } from './topic';
import { usableStream, type TopicsInput } from './usable-stream';

export type { TopicsInput };

export interface TopicsResult {
  topics: Topic[];
  clock: Clock;
  /** The link threshold in force, for a method that has one. */
  tau?: number;
}

export default defineTask<TopicsInput, TopicsResult, Topic>('find-topics', async (input, context, emit) => {
  const { corpus, terms, settings } = input;
  const stream = await usableStream(corpus, terms, settings.timeUnit);
  const describe = createDescriber(input, stream);
  const topics: Topic[] = [];
  await search(stream, settings, context, (finding) => {
    const topic = describe(finding);
    topics.push(topic);
    emit(topic);
  });
  const tau = await (await loadDetector(settings.method)).tau?.(stream, settings);
  if (tau !== undefined && topics.length === 0)
    refuseTopics(settings.tau.rule === 'auto' ? { kind: 'nothing-alike' } : { kind: 'no-links', tau });
  return { topics, clock: stream.clock, tau };
});
