import { expect, test } from 'vitest';
import { checkEffort } from './check-effort';

/** A hundred words, each in four tenths of the rows. */
const streamOf = (size) => ({ size, frequencies: new Uint32Array(100).fill(0.4 * size) });

test('too many comparisons are refused, with a number of documents that passes', () => {
  const problem = { kind: 'too-many-comparisons', documents: 1_000_000, fitting: 353_000 };
  expect(() => checkEffort(streamOf(1_000_000))).toThrow(expect.objectContaining({ problem }));
  expect(() => checkEffort(streamOf(353_000))).not.toThrow();
});
