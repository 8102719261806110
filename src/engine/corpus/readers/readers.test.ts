import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { gzipSync, strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { problemOf, readFiles } from '../../../testing/reading';
import { MOST_BYTES, MOST_FIELD_BYTES, MOST_ROWS } from '../limits';
import { readTable } from '../read-table';
import { stringAt } from '../string-column';
import { portableGunzip } from '../unpack/gzip';
import { dateInName } from './dated-name';

const RECORDS = [
  { date: '2024-01-07', text: 'Ferry off', tags: ['a', 'b, c'] },
  { date: '2024-02-13', text: 'Café open', tags: [] },
];
const KEYS = Object.keys(RECORDS[0]);
const json = JSON.stringify;
const LINES = RECORDS.map((record) => json(record));
const byKey = (valueOf) =>
  Object.fromEntries(KEYS.map((key) => [key, valueOf(RECORDS.map((record) => record[key]))]));
const documentsOf = async (...input) => (await readFiles(...input)).documents;

describe('JSON', () => {
  test.each([
    ['a list', json(RECORDS, null, 2)],
    ['a list under a key', json({ count: 2, links: [{ rel: 'self' }], tickets: RECORDS })],
    ['a list under a key, a record a line', `{"data": [${LINES.join(',\n')}]}`],
    ['a list two keys down', json({ status: 'ok', response: { docs: RECORDS } }, null, 1)],
    ['a dated and described export', json({ created: '2025-01-01', description: 'All', items: RECORDS })],
    ['nested fields', json(RECORDS.map((fields) => ({ fields })))],
    ['records by key', json({ x: RECORDS[0], y: RECORDS[1] })],
    ['columns of lists', json(byKey((values) => values))],
    ["pandas' columns", json(byKey((values) => Object.fromEntries(values.entries())))],
    ["pandas' split", json({ columns: KEYS, index: [0, 1], data: RECORDS.map(Object.values) })],
    ['rows as lists', json([KEYS, ...RECORDS.map(Object.values)])],
    ['pages end to end', RECORDS.map((record) => json([record])).join('')],
    ['indented records end to end', RECORDS.map((record) => json(record, null, 2)).join('\n')],
    ['lines', `\ufeff${LINES.join('\r\n\r\n')}\r\n`],
    ['lines with NaN and last commas', LINES.map((line) => line.replace(/}$/, ',"n":NaN,}')).join('\n')],
    ['lines under a comment', `// [exported]\n${LINES.join('\n')}`],
    ['a fenced list', `\`\`\`json\n${json(RECORDS)}\n\`\`\`\n`],
  ])('reads %s', async (_, content) => {
    const { documents, leftOut } = await readFiles(content);
    expect(documents).toMatchObject(RECORDS);
    expect(leftOut).toEqual([]);
  });

  test('lines give the same table as a list of the same records', async () => {
    const spaced = fc.string({
      unit: fc.constantFrom(...Array.from(' \u00a0\u2003\u3000\ufeffé語。😀a')),
      maxLength: 3,
    });
    const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }), spaced);
    const value = fc.oneof(text, text, fc.array(text), fc.jsonValue({ maxDepth: 1 }));
    const record = fc.record({ a: text, é: value, A: value }, { requiredKeys: ['a', 'é'] });
    const cells = async (content) => {
      const { size, columns } = await readTable([{ name: 'file', blob: new Blob([content]) }]);
      return columns.map(({ name, values }) => [
        name,
        Array.from({ length: size }, (_, row) => stringAt(values, row)),
      ]);
    };
    const property = fc.asyncProperty(
      fc.array(record, { minLength: 2 }),
      fc.constantFrom('\n', '\r\n', '\r'),
      async (records, ending) => {
        expect(await cells(records.map((one) => json(one) + ending).join(''))).toEqual(
          await cells(json(records)),
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('keeps every digit of a long id', async () => {
    const lines = ['12', '13'].map(
      (end) => `{"id":17438572958374625${end},"date":"2024","text":"n 12345678901234567"}`,
    );
    for (const content of [lines.join('\n'), `[${lines.join()}]`]) {
      expect(await documentsOf(content)).toMatchObject([
        { id: '1743857295837462512', text: 'n 12345678901234567' },
        { id: '1743857295837462513' },
      ]);
    }
  });

  test('reports a damaged line, even the first, and reads the rest', async () => {
    const { documents, leftOut } = await readFiles(['{"date":"20', ...LINES, '{"da'].join('\n'));
    expect(documents).toMatchObject(RECORDS);
    expect(leftOut.map(({ row, reason }) => `${row} ${reason}`)).toEqual(['1 broken', '4 broken']);
  });

  test('takes a record with a long list of its own for one document', async () => {
    const withComments = (record) => json({ ...record, comments: [...RECORDS, ...RECORDS] });
    expect(await documentsOf({ a: withComments(RECORDS[0]), b: withComments(RECORDS[1]) })).toMatchObject(
      RECORDS,
    );
  });
});

describe('workbooks', () => {
  const dated = (iso, format = 'dd/mm/yyyy') => ({ value: new Date(iso), format });
  const workbook = () =>
    writeXlsxFile([
      {
        sheet: 'About',
        data: [['This workbook holds what visitors told us, with a long note on how it was made.']],
      },
      {
        sheet: 'Data',
        data: [
          ['Visitor comments'],
          [],
          ['id', 'date', 'time', 'text'],
          [7, dated('2024-01-07'), dated('1899-12-30T07:05Z', 'hh:mm'), 'Ferry off'],
          [8, null, null, 'Undated'],
        ],
      },
    ]).toBuffer();

  test('reads the sheet with dated text, and numbers rows as the spreadsheet does', async () => {
    const { documents, leftOut, table } = await readFiles(await workbook());
    expect(documents).toMatchObject([{ id: '7', date: '2024-01-07T07:05:00Z', text: 'Ferry off' }]);
    expect(leftOut).toMatchObject([{ row: 5, reason: 'no-date' }]);
    expect(table.files).toMatchObject([{ sheet: 'Data', sheets: ['About', 'Data'], headerRow: 3 }]);
  });

  test('takes a sheet by name or number', async () => {
    const content = await workbook();
    expect(await documentsOf(content, { sheet: '2' })).toHaveLength(1);
    expect(await problemOf(() => readFiles(content, { sheet: 'Sums' }))).toMatchObject({
      kind: 'unknown-sheet',
    });
  });

  test('reads dates stored as ISO text, and leaves out Japanese reading aids', async () => {
    const parts = unzipSync(await workbook());
    const edit = (name, from, to) => (parts[name] = strToU8(strFromU8(parts[name]).replace(from, to)));
    edit(
      'xl/worksheets/sheet2.xml',
      /<c r="B4".*?<\/c><c r="C4".*?<\/c>/,
      '<c r="B4" t="d"><v>2024-03-03T01:00:00</v></c>',
    );
    edit('xl/sharedStrings.xml', 'Ferry off</t>', '欠航</t><rPh sb="0" eb="2"><t>ケッコウ</t></rPh>');
    expect(await documentsOf(zipSync(parts))).toMatchObject([{ date: '2024-03-03T01:00:00Z', text: '欠航' }]);
  });
});

test('reads Parquet, with its timestamps and 64-bit ids', async () => {
  const columnData = [
    { name: 'id', data: [2n ** 62n + 1n, 2n], type: 'INT64' },
    { name: 'date', data: RECORDS.map(({ date }) => new Date(date)), type: 'TIMESTAMP' },
    { name: 'text', data: RECORDS.map(({ text }) => text), type: 'STRING' },
    { name: 'tags', data: RECORDS.map(({ tags }) => tags), type: 'JSON' },
  ];
  const documents = await documentsOf(new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: 1 })));
  expect(documents).toMatchObject(RECORDS);
  expect(documents[0].id).toBe('4611686018427387905');
});

describe('feeds', () => {
  test('reads Atom', async () => {
    const feed = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Town</title><entry>
      <id>urn:1</id><title type="html">Fish &amp;amp; chips</title><updated>2024-05-05T00:00:00Z</updated>
      <published>2024-01-07T07:00:00+01:00</published><author><name>Jo</name><uri>x</uri></author>
      <source><title>Elsewhere</title></source><category term="a"/><category term="b" label="b, c"/><summary>Short</summary>
      <content type="xhtml"><div><p>One &lt;two&gt;</p><p>Three</p></div></content></entry></feed>`;
    expect(await documentsOf(feed)).toMatchObject([
      {
        id: 'urn:1',
        date: '2024-01-07T07:00:00+01:00',
        title: 'Fish & chips',
        text: 'One <two>\nThree',
        tags: ['a', 'b, c'],
      },
    ]);
  });

  test('reads a WordPress export, without its comments, pictures and drafts', async () => {
    const item = (id, type, date) => `<item><title>T${id}</title><pubDate>${date}</pubDate><description/>
      <content:encoded><![CDATA[<!-- wp:paragraph --><p>Body ${id}</p>]]></content:encoded><wp:post_id>${id}</wp:post_id>
      <wp:post_date>2024-01-09 10:00:00</wp:post_date><wp:post_date_gmt>0000-00-00 00:00:00</wp:post_date_gmt>
      <wp:post_type><![CDATA[${type}]]></wp:post_type><category nicename="uncategorized">Uncategorized</category>
      <category domain="post_tag"><![CDATA[ferry]]></category>
      <wp:comment><wp:comment_content>Nice</wp:comment_content></wp:comment></item>`;
    const date = 'Sun, 07 Jan 2024 07:00:00 +0000';
    const items = item(1, 'post', date) + item(2, 'attachment', date) + item(3, 'post', '');
    const { documents, leftOut } = await readFiles(
      `<?xml version="1.0"?><!-- WXR --><rss><channel>${items}</channel></rss>`,
    );
    expect(documents).toMatchObject([{ id: '1', title: 'T1', text: 'Body 1', tags: ['ferry'] }]);
    expect(leftOut).toMatchObject([{ row: 3, reason: 'bad-date' }]);
  });
});

describe('several files', () => {
  test('join by the names of their columns, whatever their formats', async () => {
    const zip = zipSync({
      'part10.gz': gzipSync(strToU8(LINES[1])),
      part2: strToU8('Text;Date;Tags\nFerry off;2024-01-07;"[""a"",""b, c""]"'),
      '__MACOSX/._part2': Uint8Array.of(0, 5, 22, 7),
      'logo.png': Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489', 'hex'),
    });
    const { documents, table } = await readFiles(zip);
    expect(documents).toMatchObject(RECORDS);
    expect(table.skippedFiles).toEqual([{ kind: 'binary-file', file: 'logo.png' }]);
  });

  test('are all read when they name their columns differently', async () => {
    const documents = await documentsOf({
      'a.csv': 'date,text\n2024-01-07,Ferry off\n2024-01-08,Ferry on',
      'b.csv': 'Created,Description\n2024-02-13,Café open',
    });
    expect(documents.map(({ date, text }) => `${date} ${text}`).at(-1)).toBe('2024-02-13 Café open');
  });

  test('of prose are a document each, commas or not', async () => {
    const letter = 'Dear Jo, hello\nOn Monday, 2024-01-01\nBest, Al';
    const documents = await documentsOf({
      '2024-01-07.txt': letter,
      'b 2024-02-13.md': '[Draft] notes\n\ndate, time',
    });
    expect(documents).toMatchObject([
      { id: '2024-01-07.txt', date: '2024-01-07', text: letter },
      { date: '2024-02-13' },
    ]);
  });

  test('may be prose that opens like a picture or a program', async () => {
    expect(
      await documentsOf({
        '2024-01-07': 'BMW recalls cars.',
        '2024-01-08': 'MZ builds bikes.',
        '2024-01-09': 'OTTO sells sofas.',
      }),
    ).toHaveLength(3);
  });

  test('may be prose that opens like JSON or XML', async () => {
    const files = { '2024-01-07.txt': '["Quoted" words] and more', '2024-01-08.md': '<!-- draft -->\nNotes' };
    expect((await documentsOf(files)).map(({ text }) => text)).toEqual([files['2024-01-07.txt'], 'Notes']);
  });

  test('in a zip may have names in Shift_JIS', async () => {
    const name = iconv.encode('議事録/2024年1月7日の定例会議.txt', 'shift_jis');
    const zip = Buffer.from(zipSync({ ['x'.repeat(name.length)]: strToU8('Minutes') }));
    for (let at; (at = zip.indexOf('x'.repeat(name.length))) >= 0;) zip.set(name, at);
    expect(await documentsOf(zip)).toMatchObject([
      { id: '議事録/2024年1月7日の定例会議.txt', date: '2024-01-07' },
    ]);
  });

  test('may be gzips joined end to end', async () => {
    expect(
      await documentsOf(Buffer.concat(LINES.map((line) => gzipSync(strToU8(`${line}\n`))))),
    ).toMatchObject(RECORDS);
  });

  test.each([
    ['export-2025-05-05/notes_2024_01_07.txt', '2024_01_07'],
    ['diary/2024/01/07.txt', '2024/01/07'],
    ['2024-01-07/report.txt', '2024-01-07'],
    ['export-2025-05-05/speech-1790.txt', '1790'],
    ['minutes 20240107-v2.txt', '20240107'],
    ['7 January 2024.txt', '7 January 2024'],
    ['15.03.2024.txt', '15.03.2024'],
    ['speeches/1790-Washington.txt', '1790'],
    ['notes 17.txt', ''],
  ])('%s is dated "%s"', (name, date) => expect(dateInName(name)).toBe(date));
});

describe('refusals', () => {
  const nested = (open, close, depth) => open.repeat(depth) + close.repeat(depth);
  const long = () => 'é'.repeat(MOST_FIELD_BYTES / 2 + 1);
  const declaring = (bytes) => {
    const zip = Buffer.from(zipSync({ a: randomBytes(Math.round(bytes / 1000)) }));
    zip.writeUInt32LE(bytes, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  };

  test.each([
    ['empty-file', () => ' \r\n'],
    ['empty-file', () => '\ufeff'],
    ['binary-file', () => Uint8Array.from({ length: 999 }, (_, at) => (at * at) % 251)],
    ['binary-file', () => '%PDF-1.7\n1 0 obj'],
    [
      'binary-file',
      () => zipSync({ '[Content_Types].xml': strToU8('<a/>'), 'word/document.xml': strToU8('<a/>') }),
    ],
    ['no-rows', () => 'date,text\n'],
    ['binary-file', () => Buffer.from('424d3a0000000000000036000000280000000100000001000000', 'hex')],
    ['stored-file', () => 'hibana project 1\n\x1f'],
    ['no-rows', () => '[]'],
    ['no-text-column', () => `Timestamp\n${'2024/01/07 7:05:00 AM GMT+9\n'.repeat(6)}`],
    ['no-rows', () => '{"tickets": []}'],
    ['no-files', () => zipSync({})],
    ['damaged-file', () => json(RECORDS).slice(0, -9)],
    ['damaged-file', () => gzipSync(strToU8(json(RECORDS))).slice(0, 40)],
    ['damaged-file', () => zipSync({ a: strToU8(json(RECORDS)) }).slice(0, 60)],
    ['damaged-file', () => 'PAR1\x15\x04 and no more'],
    ['damaged-file', () => '<rss><channel><item><title>Cut'],
    ['no-date-column', () => 'id,zip,price,text\n1704610800,45298,1999,Ferry off'],
    ['no-text-column', () => 'date,amount\n2024-01-07,5'],
    ['no-usable-rows', () => 'date,text\n2024-01-07,\nsoon,Ferry off'],
    ['too-many-rows', () => `date,text\n${'2024,a\n'.repeat(MOST_ROWS + 1)}`],
    ['too-many-bytes', () => declaring(MOST_BYTES + 1)],
    ['too-many-cells', () => Array.from({ length: 30_000 }, (_, at) => `{"k${at}":1}`).join('\n')],
    ['field-too-long', () => `date,text\n2024,${long()}`],
    ['field-too-long', () => json([{ date: '2024', text: long() }])],
    ['nested-too-deep', () => nested('[', ']', 100_000)],
    ['nested-too-deep', () => `${LINES[0]}\n{"a":${nested('[', ']', 100)}}`],
    ['nested-too-deep', () => `<rss>${nested('<a>', '</a>', 100)}</rss>`],
  ])('%s (%#)', async (kind, content) =>
    expect(await problemOf(() => readFiles(content()))).toMatchObject({ kind }),
  );

  test('spare JSON at the greatest depth', async () => {
    expect(
      await documentsOf(`${LINES[0]}\n${LINES[1].replace(/}$/, `,"a":${nested('[', ']', 99)}}`)}`),
    ).toHaveLength(2);
  });

  test('come before an oversized file is opened, or a gzip fully unpacked', async () => {
    const blob = { size: MOST_BYTES + 1, load: () => expect.unreachable() };
    expect(await problemOf(() => readTable([{ name: 'huge', blob }]))).toEqual({ kind: 'too-many-bytes' });
    expect(await portableGunzip(gzipSync(new Uint8Array(1e6)), 1000)).toBeUndefined();
  });
});
