import { expect, test, vi } from 'vitest';
import { once, remembering } from './memo';

test('a load is shared, and tried again only after it has failed', async () => {
  const load = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue('dictionary');
  const loaded = once(load);
  await expect(loaded()).rejects.toThrow('offline');
  expect(await Promise.all([loaded(), loaded()])).toEqual(['dictionary', 'dictionary']);
  expect(load).toHaveBeenCalledTimes(2);
});

test('answers are kept, but not without bound', () => {
  let calls = 0;
  const double = remembering((value) => (calls++, 2 * value));
  expect([double(0), double(4), double(0), calls]).toEqual([0, 8, 0, 2]);
  for (let value = 10; value < 20_000; value++) double(value);
  calls = 0;
  expect([double(4), calls]).toEqual([8, 1]);
});
