import { expect, test } from 'vitest';
import { SharedJob } from './shared-job';

function gated() {
  const runs = [];
  const job = new SharedJob(
    ({ signal }) =>
      new Promise((finish, fail) => {
        runs.push(finish);
        signal.addEventListener('abort', () => fail(signal.reason));
      }),
  );
  return { job, runs };
}

test("one request's cancel leaves the work to the other", async () => {
  const { job, runs } = gated();
  const first = new AbortController();
  const answers = Promise.allSettled([job.wait(first), job.wait()]);
  first.abort();
  runs[0]('words');
  expect((await answers).map(({ value }) => value)).toEqual([undefined, 'words']);
  expect([await job.wait(), runs.length]).toEqual(['words', 1]);
});

test('the last cancel stops it, and the next request starts afresh', async () => {
  const { job, runs } = gated();
  const only = new AbortController();
  const cancelled = job.wait(only);
  only.abort();
  const again = job.wait();
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
  runs[1]('words');
  expect(await again).toBe('words');
});
