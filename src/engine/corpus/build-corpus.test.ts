import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { problemOf, readFiles } from '../../testing/reading';
import { tableOf } from '../export/document-table';
import { writeSheet } from '../export/write-sheet';
import { stringAt } from './string-column';

const TEXT = 'The ferry to the island was cancelled';
const json = (...records) => JSON.stringify(records);

describe('guesses the columns of', () => {
  test.each([
    [
      'Zendesk',
      `Requester id,Id,Requester,Subject,Description,Tags,Status,Updated at,Created at,Due date
       99,12,Jo Smith,No boat,${TEXT},ferry late_boat,Open,2024-05-05 10:00,2024-01-07 10:00,`,
      { id: '12', title: 'No boat', tags: ['ferry', 'late_boat'] },
    ],
    [
      'Jira',
      `Summary,Issue key,Issue id,Project description,Updated,Created,Labels,Labels,Description,Comment,Comment
       No boat,FER-1,1001,All the work on the boats that we run,09/Feb/24 1:00 PM,07/Jan/24 7:00 AM,"a,b",c,${TEXT},"08/Jan/24 9:00 AM;jo;We are looking into this now and will tell you more soon",`,
      { id: 'FER-1', title: 'No boat', tags: ['a,b', 'c'] },
    ],
    [
      'Scopus',
      `Authors,Title,Year,Source title,Volume,DOI,Affiliations,Abstract,Author Keywords,Index Keywords,References,Document Type,EID
       "Smith J., Lee K.",No boat,2024,Sea Letters,1999,10.1/x,${'Institute of the Sea; '.repeat(9)},${TEXT},ferry; storm,ships,${'Lee K. On boats (1999); '.repeat(9)},Article,2-s2.0-1`,
      { id: '2-s2.0-1', date: '2024', title: 'No boat', tags: ['ferry', 'storm'] },
    ],
    [
      'Google Forms',
      `Timestamp,Email Address,Date of birth,How would you rate us?,What went wrong on your trip?,Is there anything else to add?
       2024/01/07 7:05:00 AM GMT+1,jo@example.com,1980-05-05,Good,${TEXT},Nothing else for now`,
      { text: `${TEXT}\n\nNothing else for now`, tags: [] },
    ],
    [
      'GitHub',
      json({
        url: 'https://example.com/1', id: 5, number: 1, title: 'No boat', user: { login: 'jo', id: 9 },
        labels: [{ id: 3, name: 'bug', description: 'It is broken' }], comments: 2, closed_at: '2024-03-03T00:00:00Z',
        milestone: { title: 'Spring', description: 'All that we plan for the spring season', created_at: '2023-01-01' },
        created_at: '2024-01-07T07:00:00Z', body: TEXT,
      }), // prettier-ignore
      { id: '5', title: 'No boat', tags: ['bug'] },
    ],
    [
      'Slack',
      json({
        type: 'message',
        user: 'U1',
        text: TEXT,
        thread_ts: '1704000000.0001',
        ts: '1704610800.000200',
        user_profile: { title: 'Captain' },
      }),
      { title: '' },
    ],
    [
      'a Twitter archive',
      `window.YTD.tweets.part0 = ${json({
        tweet: {
          edit_info: { initial: { editableUntil: '2024-01-08T08:00:00.000Z' } },
          source: '<a href="https://example.com">The app for the web</a>',
          entities: { hashtags: [{ text: 'ferry', indices: ['0', '6'] }] },
          in_reply_to_status_id_str: '4', id_str: '17', created_at: 'Sun Jan 07 07:00:00 +0000 2024', full_text: TEXT,
        }, // prettier-ignore
      })}`,
      { id: '17', tags: ['ferry'] },
    ],
    [
      "WordPress's API",
      json({
        id: 3,
        modified: '2024-05-05T00:00:00',
        date: '2024-01-07T07:00:00',
        title: { rendered: 'No boat' },
        excerpt: { rendered: '<p>The ferry</p>' },
        content: { rendered: `<p>${TEXT}</p>` },
      }),
      { id: '3', title: 'No boat' },
    ],
    [
      'a Japanese help desk',
      `受付番号,顧客番号,更新日,受付日,時刻,氏名,件名,お問い合わせ内容,対応内容,カテゴリ
       A-1,77,2024/5/5,2024/1/7,9:05,山田,欠航,${TEXT},返金の手続きをご案内しました,交通、台風`,
      { id: 'A-1', date: '2024-01-07T09:05:00Z', title: '欠航', tags: ['交通', '台風'] },
    ],
    ['a date in parts', `Year,Month,Day,Note,Tag 1,Tag 2\n2024,1,7,${TEXT},a,b`, { tags: ['a', 'b'] }],
    ['names that say nothing', `a,b,c,d\n5,Jo,7 Jan 2024,${TEXT}`, { id: '1' }],
    ['headlines alone', `publish_date,headline,section\n20240107,${TEXT},World news`, { title: '' }],
    ['a time taken beside a date', `time,day,text\n4500,2024-01-07,${TEXT}`, {}],
    [
      'a short text beside longer details',
      `date,text,user_description\n2024-01-07,Hi,${TEXT}`,
      { text: 'Hi' },
    ],
  ])('%s', async (_, content, expected) => {
    const { documents } = await readFiles(content.replace(/\n +/, '\n'));
    expect(documents).toMatchObject([
      { date: expect.stringMatching(/^2024-01-07/), text: TEXT, ...expected },
    ]);
  });
});

test('makes one tag of variants in case and width', async () => {
  const { corpus } = await readFiles('date,text,tags\n2024,a,Wi-Fi;wi-fi\n2024,b,ＷＩ－ＦＩ;ﾀｸﾞ\n2024,c,タグ');
  expect(corpus.tags.names).toEqual(['Wi-Fi', 'ﾀｸﾞ']);
  expect([...corpus.tags.indices]).toEqual([0, 0, 1, 1]);
});

test('reports each row left out, and keeps the table in step with the documents', async () => {
  const rows = [
    '2024-01-07,One,x',
    ',Draft,',
    '',
    'soon,Two,',
    '9999-12-31,Three,',
    '2024-01-08,<p></p>,',
    '2024-01-09,Four,y',
  ];
  const content = ['date,text,extra', ...rows].join('\n');
  const { corpus, documents, leftOut } = await readFiles(content);
  expect(leftOut.map(({ row, reason, value }) => [row, reason, value])).toEqual([
    [3, 'no-date', 'Draft'],
    [5, 'bad-date', 'soon'],
    [6, 'wild-date', '9999-12-31'],
    [7, 'no-text', ''],
  ]);
  expect(documents.map(({ id }) => id)).toEqual(['1', '6']);
  expect(stringAt(corpus.columns[2].values, 1)).toBe('y');
  expect((await readFiles(content, { keepWildDates: true })).corpus.size).toBe(3);
});

test('holds a column once when it plays a part unchanged', async () => {
  const { corpus } = await readFiles('id,date,title,text\na,2024,T,One\nb,,T,Two');
  const [ids, , titles, texts] = corpus.columns.map(({ values }) => values);
  expect([corpus.ids === ids, corpus.titles === titles, corpus.texts === texts]).toEqual([true, true, true]);
});

test('works from titles alone, and refuses a column that is not there', async () => {
  const content = 'date,title,text\n2024,No boat,Ignored';
  expect((await readFiles(content, { text: [] })).documents).toMatchObject([{ title: 'No boat', text: '' }]);
  expect(await problemOf(() => readFiles(content, { text: ['body'] }))).toMatchObject({
    kind: 'unknown-column',
  });
});

test.each(['csv', 'xlsx'])(
  'a table exported as %s reads back the same, with no choices given',
  async (format) => {
    const rows = [
      { when: '07/01/2024', '=note': '=1+1 <b>is</b> &lt;i&gt;two&lt;/i&gt;', labels: ['Smith, Jo', 'a b'] },
      { when: '01/01/1970', '=note': "'-5 degrees at dawn", labels: ['@home'] },
      { when: '03/02/2024', '=note': "'Quoted' words here", labels: ['x;y'] },
    ];
    const first = await readFiles(json(...rows), { dateOrder: 'dmy', keepWildDates: true });
    const topics = [{ label: 'Found', documents: Uint32Array.of(0) }];
    const again = await readFiles(
      new Uint8Array(await (await writeSheet(tableOf(first.corpus, { topics }), format)).arrayBuffer()),
    );
    expect(again.documents).toEqual(first.documents);
    expect(again.corpus.columns[1].name).toBe('=note');
  },
);

test('the choices in force give the same corpus again', async () => {
  const content =
    'When;What;Labels\n13.01.2024 10:00 +0100;<b>Ferry</b> off;a, b\n01.02.2024 11:00 +0100;Bus late;c';
  const { choices, documents } = await readFiles(content);
  expect((await readFiles(content, choices)).documents).toEqual(documents);
});

test('ids are unique, and the first to bear one keeps it', async () => {
  const own = fc.array(fc.constantFrom('', '1', '2', '3', 'a', 'a-2', '1-2'), { minLength: 1 });
  const property = fc.asyncProperty(own, async (written) => {
    const content = json(...written.map((id) => ({ id, date: '2024', text: 'a' })));
    const ids = (await readFiles(content, { id: 'id' })).documents.map(({ id }) => id);
    expect(new Set(['', ...ids]).size).toBe(written.length + 1);
    for (const id of written.filter(Boolean)) expect(ids[written.indexOf(id)]).toBe(id);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('any content is read or refused, and never crashes', async () => {
  const pieces = [
    'date',
    'text',
    '2024-01-07',
    '1/2/3',
    'a b c',
    ...Array.from('",;\t\n\n []{}:#<>'),
    '<rss>',
    '<item>',
    'null',
    'é',
  ];
  const contents = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' }),
    fc.json(),
    fc.uint8Array(),
  );
  const property = fc.asyncProperty(contents, async (content) => {
    await problemOf(async () => expect((await readFiles(content)).corpus.size).toBeGreaterThan(0));
  });
  await fc.assert(property, { seed: 1, numRuns: 800 });
});
