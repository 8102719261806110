import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inlineContext } from '../../../testing/context';
import { importCorpus } from '../import-corpus';

test('bare serials count from 1904 in such a workbook, and from 1900 in the file beside it', async () => {
  const parts = unzipSync(readFileSync(new URL('../fixtures/mac-1904.xlsx', import.meta.url)));
  const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']);
  const unformatted = sheet.replace(/ s="\d+"/g, '');
  expect(unformatted).not.toBe(sheet);
  const files = [
    { name: 'a.csv', blob: new Blob(['Date,Comment\n45298,The ferry to the island is late again']) },
    {
      name: 'b.xlsx',
      blob: new Blob([zipSync({ ...parts, 'xl/worksheets/sheet1.xml': strToU8(unformatted) })]),
    },
  ];
  const { corpus } = await importCorpus(files, {}, inlineContext());
  const days = Array.from(corpus.times, (time) => new Date(time).toISOString().slice(0, 10));
  expect(days.slice(0, 3)).toEqual(['2024-01-07', '2024-01-07', '2024-02-03']);
});
