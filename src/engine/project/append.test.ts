import { expect, test } from 'vitest';
import { inlineContext, runInline } from '../../testing/context';
import { documentAt } from '../corpus/corpus';
import { importCorpus } from '../corpus/import-corpus';
import { stringAt } from '../corpus/string-column';
import append from './append.task';

async function appended(...files) {
  const read = async (lines) =>
    (await importCorpus([{ name: 'a.csv', blob: new Blob([lines.join('\n')]) }], {}, inlineContext())).corpus;
  const result = await runInline(append, { older: await read(files[0]), newer: await read(files[1]) });
  return {
    ...result,
    documents: Array.from({ length: result.corpus.size }, (_, row) => documentAt(result.corpus, row)),
  };
}

test('rows without ids are known by date and wording, and true repeats are kept', async () => {
  const { documents, added, repeated } = await appended(
    ['date,text', '2024-01-01,The ferry is late', '2024-01-02,No hot water'],
    ['Date,Text', '2024-01-02,No  hot water', '2024-01-02,No hot water', '2024-01-03,The ferry is late'],
  );
  expect([added, repeated]).toEqual([2, 1]);
  expect(documents.map(({ id }) => id)).toEqual(['1', '2', '3', '4']);
});

test('rows with ids are known by them, even if edited, and a reused id loses nothing', async () => {
  const { documents } = await appended(
    [
      'id,date,text',
      'T0,2024-01-01,Lost hat',
      'T1,2024-01-01,The ferry is late',
      'T2,2024-01-02,No hot water',
    ],
    [
      'id,date,text',
      'T0,2024-01-01,Lost hat',
      'T2,2024-01-02,No hot water (edited)',
      'T3,2024-01-02,No hot water',
      'T1,2024-05-01,A new matter',
    ],
  );
  expect(documents.map(({ id }) => id)).toEqual(['T0', 'T1', 'T2', 'T3', 'T1-2']);
});

test("columns and tags are joined, and times move to the project's zone", async () => {
  const { corpus, documents } = await appended(
    ['date,text,tags,shop', '2024-01-01T09:00+09:00,The ferry is late,Ferry,north'],
    [
      'date,text,tags,stars',
      '2024-01-01T00:00Z,The ferry is late,ferry,1',
      '2024-01-05T20:00Z,No hot water,ferry;heat,2',
    ],
  );
  expect(documents[1]).toMatchObject({ time: Date.parse('2024-01-06T05:00Z'), tags: ['Ferry', 'heat'] });
  const cells = corpus.columns
    .slice(3)
    .map(({ name, values }) => [name, stringAt(values, 0), stringAt(values, 1)]);
  expect(cells).toEqual([
    ['shop', 'north', ''],
    ['stars', '', '2'],
  ]);
});

const day = (...rows) => rows.map((row) => row.replace('@', '2024-01-02'));

test.each([
  [
    'ids that start again',
    day('id,date,text', 'R1,@,The ferry is late', 'R2,@,No hot water'),
    day('id,date,text', 'R1,@,Lost my hat'),
    ['R1', 'R2', 'R1-2'],
  ],
  [
    'the same words under another id',
    day('id,date,text', 'T2,@,Cannot log in'),
    day('id,date,text', 'T3,@,Cannot log in'),
    ['T2', 'T3'],
  ],
  [
    'the same words from another shop',
    day('date,text,shop', '@,Very good service,north'),
    day('date,text,shop', '@,Very good service,south'),
    ['1', '2'],
  ],
  [
    'tickets numbered from 1, one edited',
    day('id,date,text', '1,@,The ferry is late', '2,@,No hot water'),
    day('id,date,text', '1,@,The ferry is very late', '2,@,No hot water', '3,@,Lost my hat'),
    ['1', '2', '3'],
  ],
])('%s', async (_, older, newer, ids) => {
  expect((await appended(older, newer)).documents.map(({ id }) => id)).toEqual(ids);
});

test('a repeated export whose statuses have changed doubles nothing', async () => {
  const file = (status) => [
    'date,text,status',
    ...'abcdef'.split('').map((letter) => `2024-01-02,The ferry ${letter} is late,${status}`),
  ];
  expect((await appended(file('open'), file('closed'))).added).toBe(0);
});
