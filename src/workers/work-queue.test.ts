import { expect, test } from 'vitest';
import { WorkQueue } from './work-queue';

test('work runs two at a time and in order, past a failure and a cancel', async () => {
  const queue = new WorkQueue(2);
  const begun = [];
  let [running, most] = [0, 0];
  const controllers = Array.from({ length: 6 }, () => new AbortController());
  const results = controllers.map(({ signal }, job) =>
    queue.take(signal, async () => {
      begun.push(job);
      most = Math.max(most, ++running);
      await new Promise((resolve) => setTimeout(resolve));
      running--;
      if (job === 0) throw new Error('A fault made by the test');
    }),
  );
  controllers[3].abort();
  const ends = await Promise.allSettled(results);
  expect(ends.flatMap(({ status }, job) => (status === 'rejected' ? [job] : []))).toEqual([0, 3]);
  expect(begun).toEqual([0, 1, 2, 4, 5]);
  expect(most).toBe(2);
  expect(await queue.take(controllers[0].signal, async () => 'free again')).toBe('free again');
});
