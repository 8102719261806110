import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { checkStored, readStoredFile, writeStoredFile } from './stored-file';

const format = { kind: 'model', version: 1, schema: v.any() };
const problemOf = (promise) =>
  promise.then(
    () => 'opened',
    ({ problem }) => problem.kind,
  );

test('plain data and typed arrays come back as they were', async () => {
  const data = fc.record(
    {
      name: fc.string({ unit: 'binary' }),
      arrays: fc.array(fc.oneof(fc.uint8Array(), fc.float64Array(), fc.int32Array())),
    },
    { noNullPrototype: true },
  );
  await fc.assert(
    fc.asyncProperty(data, async (written) => {
      expect(await readStoredFile(format, await writeStoredFile(format, written))).toEqual(written);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('an array that is used twice stays one', async () => {
  const values = Uint32Array.of(1, 2, 3).subarray(1);
  const [first, second] = await readStoredFile(format, await writeStoredFile(format, [values, values]));
  expect(first).toBe(second);
  expect([...first]).toEqual([2, 3]);
});

test('a cut, altered, newer, foreign or misshapen file is refused', async () => {
  const file = await writeStoredFile(format, { weights: Float32Array.from({ length: 500 }, (_, at) => at) });
  const altered = new Uint8Array(await file.arrayBuffer());
  altered[altered.length >> 1] ^= 1;
  expect(await problemOf(readStoredFile(format, file.slice(0, file.size - 20)))).toBe('stored-file-damaged');
  expect(await problemOf(readStoredFile(format, new Blob([altered])))).toBe('stored-file-damaged');
  expect(await problemOf(readStoredFile({ ...format, schema: v.string() }, file))).toBe(
    'stored-file-damaged',
  );
  expect(await problemOf(readStoredFile(format, await writeStoredFile({ ...format, version: 2 }, {})))).toBe(
    'stored-file-newer',
  );
  expect(await problemOf(readStoredFile({ ...format, kind: 'project' }, file))).toBe('stored-file-foreign');
});

test('a file that does not fit in memory is not called damaged', async () => {
  const load = async () => new ArrayBuffer(2 ** 52);
  expect(await problemOf(checkStored(format, 1, load))).toBe('out-of-memory');
});
