import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import Graph from 'graphology';
import { parse as parseGraphml } from 'graphology-graphml';
import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { inlineContext, runInline } from '../../testing/context';
import { corpusOf, documentAt } from '../corpus/corpus';
import { importCorpus } from '../corpus/import-corpus';
import { defaultTopicSettings } from '../hot-topics/settings';
import extractTerms from '../text/extract-terms.task';
import { tableOf } from './document-table';
import { writeGraphml } from './graphml';
import { sheetOf } from './sheet';
import { writeSheet } from './write-sheet';

const AWKWARD = [
  '=1+1',
  '+81 3',
  '-x',
  '@SUM(A1)',
  "'=quoted",
  '<b>&amp;"',
  '台風🌀',
  'שלום',
  'a;b\nc',
  '007',
  '\u001b[31mred',
  '_x0041_',
];

const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());
const read = async (blob, choices = {}) =>
  (await importCorpus([{ name: 'a', blob }], choices, inlineContext())).corpus;
const documentsOf = (corpus) => Array.from({ length: corpus.size }, (_, row) => documentAt(corpus, row));

test('a CSV opens as UTF-8, and no cell of it is a formula', async () => {
  const bytes = await bytesOf(
    await writeSheet(sheetOf({ header: ['=h', 'n'], rows: AWKWARD.map((cell) => [cell, '-5']) }), 'csv'),
  );
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const [header, ...rows] = parse(bytes, { bom: true });
  expect(header).toEqual(["'=h", 'n']);
  expect(rows).toEqual(AWKWARD.map((cell, at) => [at < 5 ? `'${cell}` : cell, '-5']));
});

test('a workbook holds texts as texts and numbers as numbers, and refuses what Excel would cut', async () => {
  const written = await writeSheet(
    sheetOf({ header: ['text', 'n'], rows: AWKWARD.map((cell) => [cell, '12']) }),
    'xlsx',
  );
  const [{ data }] = await readExcelFile(await bytesOf(written));
  expect(data.slice(1)).toEqual(AWKWARD.map((cell) => [cell, 12]));
  await expect(
    writeSheet(sheetOf({ header: ['text'], rows: [['a'.repeat(40_000)]] }), 'xlsx'),
  ).rejects.toMatchObject({ problem: { kind: 'cell-too-long-for-excel', row: 2 } });
});

test.each(['csv', 'xlsx'])('the table as %s, imported again, gives the same documents', async (format) => {
  const phrase = fc
    .array(fc.constantFrom(...AWKWARD, 'the ferry was late again'), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join(' '));
  const row = fc.record({
    when: fc.constantFrom('01/02/2024', '03/02/2024', ''),
    remark: phrase,
    more: phrase,
    labels: fc.subarray(['a, b', 'c;d', '=e', 'f', 'NA']),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { maxLength: 6 }),
      fc.constantFrom('remark', 'more remark'),
      async (rows, text) => {
        const lines = [
          ...rows,
          { when: '04/02/2024', remark: 'The last one', more: 'of all', labels: ['f'] },
        ].map((each) => JSON.stringify(each));
        const corpus = await read(new Blob([lines.join('\n')]), {
          text: text.split(' '),
          title: null,
          date: ['when'],
          dateOrder: 'dmy',
          tags: ['labels'],
        });
        const table = tableOf(corpus, { topics: [{ label: 'Late', documents: Uint32Array.of(0) }] });
        expect(documentsOf(await read(await writeSheet(table, format)))).toEqual(documentsOf(corpus));
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

test("the table gains each row's topics and accepted tags", async () => {
  const corpus = await read(
    new Blob(['date,text,tags\n2024-01-01,The ferry is late,sea\n2024-01-02,No hot water,']),
  );
  const topics = [
    { label: 'Both', documents: Uint32Array.of(1, 0) },
    { label: 'One', documents: Uint32Array.of(1) },
  ];
  const written = await writeSheet(tableOf(corpus, { topics, tags: new Map([['2', ['heat']]]) }), 'csv');
  expect(parse(await bytesOf(written), { bom: true })).toEqual([
    ['date', 'text', 'tags', 'hibana_id', 'hibana_date', 'hibana_tags', 'hibana_topics'],
    ['2024-01-01', 'The ferry is late', 'sea', '1', '2024-01-01', 'sea', 'Both'],
    ['2024-01-02', 'No hot water', '', '2', '2024-01-02', 'heat', 'Both; One'],
  ]);
});

test('GraphML links alike documents and names their topics', async () => {
  const texts = [
    'storm ferry gale',
    'storm ferry waves <b>&\u0001',
    'library books tools',
    'library books loans',
    'snow pass',
    'storm ferry gale',
  ];
  const corpus = corpusOf(texts.map((text, day) => ({ id: `"${day}`, time: day * 86_400_000, text })));
  const terms = await runInline(extractTerms, { corpus, settings: { tokenizer: 'auto' } });
  const topics = [{ label: 'A & <B>', documents: Uint32Array.of(0, 1, 5) }];
  const written = await writeGraphml(
    corpus,
    { terms, settings: defaultTopicSettings },
    topics,
    inlineContext(),
  );
  const graph = parseGraphml(Graph, await written.text());
  expect(graph.mapEdges((_edge, _fields, source, target) => source + target).toSorted()).toEqual([
    '"0"1',
    '"2"3',
  ]);
  expect(graph.getNodeAttributes('"0')).toMatchObject({
    label: texts[0],
    topic: 'A & <B>',
    copies: 1,
    date: '1970-01-01',
  });
  expect(graph.getNodeAttribute('"1', 'label')).toBe('storm ferry waves <b>&\ufffd');
});
