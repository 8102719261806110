import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { hibana } from '../../testing/command-line';
import { expectedReadings, fixturePath, ZONES } from '../../testing/input-fixtures';

const folder = mkdtempSync(join(tmpdir(), 'hibana-read-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const documents = ({ stdout }) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

describe.each(ZONES)('under TZ=%s', (TZ) => {
  test.each(Object.entries(expectedReadings))('%s', (name, expected) => {
    const result = hibana(['read', fixturePath(name)], { TZ });
    expect(result.status).toBe(expected.refusal ? 1 : 0);
    expect(result.stderr).toMatch(new RegExp(expected.refusal ?? expected.warning ?? '^$'));
    const read = documents(result).map(({ date, text, tags }) => ({ date: date.slice(0, 10), text, tags }));
    expect(read).toEqual(expected.documents ?? []);
  });
});

test('names the flag that settles day and month, and obeys it', () => {
  const path = fixturePath('day-or-month-first.csv');
  expect(hibana(['read', path]).stderr).toContain('--date-order');
  expect(documents(hibana(['read', path, '--date-order', 'dmy']))[0].date).toBe('2024-01-08');
  expect(documents(hibana(['read', path, '--date-order', 'mdy']))[0].date).toBe('2024-08-01');
});

test('flags override the guesses', () => {
  const path = saved(
    'flags.csv',
    'id,date,seen,title,text,more,tags\n7,2024-01-07,2020-05-05T23:00Z,T,<b>a</b>,b,x/y\n',
  );
  const flags = '--date-column seen --zone +09:00 --text-column text --text-column more --title-column none';
  const more = '--id-column none --tag-separators / --keep-html';
  expect(documents(hibana(['read', path, ...`${flags} ${more}`.split(' ')]))).toEqual([
    {
      id: '1',
      date: '2020-05-06T08:00:00+09:00',
      title: '',
      text: '<b>a</b>\n\nb',
      tags: ['x', 'y'],
      topics: [],
    },
  ]);
});

test('reads a folder, and reports what it skips and leaves out', () => {
  mkdirSync(join(folder, 'diary/.git'), { recursive: true });
  saved('diary/.git/2020-01-01', 'Hidden.');
  saved('diary/2024-01-07.txt.gz', gzipSync('A storm.'));
  saved('diary/notes.txt', 'Undated.');
  saved('diary/photo.png', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'));
  const result = hibana(['read', join(folder, 'diary')]);
  expect(documents(result)).toMatchObject([{ date: '2024-01-07', text: 'A storm.' }]);
  expect(result.stderr).toMatch(/photo\.png is a binary file[^]*notes\.txt, row 1: no date/);
});

test('reads its own output back the same', () => {
  const rows = '2024-01-07T07:00+09:00,<p>Write &lt;b&gt;x&lt;/b&gt; &amp;amp; y</p>,"[""a, b""]"\n';
  for (const copies of [1, 3]) {
    const { stdout } = hibana(['read', saved('first.csv', `date,text,tags\n${rows.repeat(copies)}`)]);
    expect(documents({ stdout })[0].text).toBe('Write <b>x</b> &amp; y');
    expect(hibana(['read', saved('second', stdout)]).stdout).toBe(stdout);
  }
});

test.each([
  ['a missing path', () => join(folder, 'absent.csv'), /no file or folder/],
  ['a cut gzip', () => saved('cut.gz', gzipSync('date,text\n'.repeat(99)).subarray(0, 25)), /damaged/],
  ['an empty file', () => saved('empty.csv', ''), /is empty/],
])('refuses %s in one line', (_, path, message) => {
  const { status, stdout, stderr } = hibana(['read', path()]);
  expect([status, stdout, stderr.trimEnd().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toMatch(message);
});

test.each(['<b>Ferry</b> &amp; bus', 'Ferry &amp; bus'])(
  "another program's lines with the same fields lose their HTML: %s",
  (text) => {
    const line = `${JSON.stringify({ id: 'a', date: '2024-01-07', title: '', text, tags: [], topics: [] })}\n`;
    expect(documents(hibana(['read', saved('alike.jsonl', line.repeat(2))]))[0].text).toBe('Ferry & bus');
  },
);
