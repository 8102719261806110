import { defineTask } from '../runtime/task';
import { usableStream, type TopicsInput } from './usable-stream';

/** Refuses a corpus in which no method could find a hot topic. */
export default defineTask<TopicsInput, void>('check-usable', async ({ corpus, terms, settings }) => {
  await usableStream(corpus, terms, settings.timeUnit);
});
