import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readFiles } from '../../../testing/reading';
import { readTable } from '../read-table';
import { stringAt } from '../string-column';

const ROWS = ['2024-01-07,Ferry off,a', '2024-02-13,Bus late,b'];
const texts = async (...input) => (await readFiles(...input)).documents.map(({ text }) => text);

async function cellsOf(content, choices) {
  const { size, columns } = await readTable([{ name: 'file', blob: new Blob([content]) }], choices);
  return Array.from({ length: size }, (_, row) => columns.map(({ values }) => stringAt(values, row)));
}

test.each([
  ['a declared separator', ['sep=;', 'date;text;tags', ...ROWS.map((row) => row.replaceAll(',', ';'))]],
  ['bars', ['date | text | tags', ...ROWS.map((row) => row.replaceAll(',', ' | '))]],
  [
    'spaces before quotes',
    ['"date", "text", "tags"', ...ROWS.map((row) => `"${row.replaceAll(',', '", "')}"`)],
  ],
  [
    'a title and notes',
    ['Comments, by date', 'Exported,2024-03-01', 'Title,Visitors', '', 'date,text,tags', ...ROWS],
  ],
  ['a title above unfamiliar names', ['Report', 'Quand,Quoi,tags', ...ROWS]],
  ['comment lines', ['# date, text and tags', 'date,text,tags', ...ROWS]],
  [
    'empty rows and a repeated header',
    ['date,text,tags', ROWS[0], ',,', '', '\ufeffdate,text,tags', ROWS[1]],
  ],
  ['trailing separators', ['date,text,tags,,', ...ROWS.map((row) => `${row},,`)]],
  ["pandas' index", [',date,text,tags', ...ROWS.map((row, at) => `${at},${row}`)]],
  ["R's row names", ['date,text,tags', ...ROWS.map((row, at) => `"${at + 1}",${row}`)]],
])('reads a table with %s', async (_, lines) => {
  for (const ending of ['\n', '\r\n', '\r']) {
    const { documents, leftOut } = await readFiles(lines.join(ending));
    expect(leftOut).toEqual([]);
    expect(documents).toMatchObject([
      { id: '1', date: '2024-01-07', text: 'Ferry off', tags: ['a'] },
      { id: '2', date: '2024-02-13', text: 'Bus late', tags: ['b'] },
    ]);
  }
});

test('reads a table without a header', async () => {
  expect(await texts(ROWS.join('\n'))).toEqual(['Ferry off', 'Bus late']);
  expect(await texts('2024-01-07,A good review\n2024-01-08,My comment')).toEqual([
    'A good review',
    'My comment',
  ]);
});

test.each([
  ['"Great service', '"Great service'],
  ['"Great" service', '"Great" service'],
  ['A 5" nail', 'A 5" nail'],
  ['"He said "no", twice"', undefined],
  ['"He said "no" twice"', 'He said "no" twice'],
  ['"He said \\"no\\", twice"', 'He said "no", twice'],
])('the stray quote in %s swallows no row', async (cell, text) => {
  for (const next of ['Plain', '"With, comma"']) {
    const { documents, leftOut } = await readFiles(
      `date,text,tags\n${ROWS[0]}\n2024-01-08,${cell},x\n2024-01-09,${next},y\n`,
    );
    expect(documents.at(-1)).toMatchObject({ id: '3', text: next.replaceAll('"', ''), tags: ['y'] });
    if (text) expect(documents[1]).toMatchObject({ text, tags: ['x'] });
    else expect(leftOut).toMatchObject([{ row: 3, reason: 'broken' }]);
  }
});

test('reads a long file in which every text opens with a quotation', async () => {
  const read = await texts(
    `date\ttext\n${'2024-01-07\t"Storm" is the word for what we had all that week\n'.repeat(5000)}`,
  );
  expect([read.length, ...new Set(read)]).toEqual([
    5000,
    '"Storm" is the word for what we had all that week',
  ]);
});

test('keeps a last column whole if its commas were not quoted, and reports any other', async () => {
  expect(await texts('date,text\n2024-01-07,Late again, and full\n2024-01-08,Fine')).toEqual([
    'Late again, and full',
    'Fine',
  ]);
  const { leftOut } = await readFiles(`date,text,tags\n${ROWS.join('\n')}\n2024-03-01,Late, and full,c`);
  expect(leftOut).toMatchObject([{ row: 4, reason: 'broken' }]);
});

test('reads a very long field', async () => {
  const long = 'Línea "uno",\n'.repeat(200_000).trim();
  const read = await texts(`date,text\n2024-01-07,"${long.replaceAll('"', '""')}"\n2024-01-08,End`);
  expect([read[0] === long, read[1]]).toEqual([true, 'End']);
});

test('any quoted table reads back, across block edges', async () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...Array.from('a",;\n é語😀')), maxLength: 12 })
    .map((text) => `x${text}y`);
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(rows, fc.constantFrom(...Array.from(',;\t')), async (some, separator) => {
    const all = Array(400).fill(some).flat();
    const line = (row) => row.map((text) => `"${text.replaceAll('"', '""')}"`).join(separator);
    const content = [['title', 'text'], ...all].map(line).join('\n').replaceAll('\n', '\r\n');
    expect(JSON.stringify(await cellsOf(content))).toBe(JSON.stringify(all));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test.each([
  ['source,target\nann,bo\nbo,cy', 2],
  ['ann,bo\nbo,cy', 2],
  ['# A graph\n# FromNodeId\tToNodeId\n1\t2\n2\t3', 2],
  ['% sym unweighted\n% 2 3 3\n1 2\n2 3', 2],
  ['1 2 0.5\n2  3 1', 2],
  ['u,v,w\nann,bo,2\nbo,cy,1', 2],
])('finds the rows of the edge list %j', async (content, rows) =>
  expect(await cellsOf(content)).toHaveLength(rows),
);

const JAPANESE = '台風の影響で島へのフェリーが終日欠航になりました。';

test.each([
  ['utf-16le', true, JAPANESE],
  ['utf-16be', true, JAPANESE],
  ['utf-16be', true, '😀'.repeat(20_000)],
  ['utf-16le', true, `a${'😀'.repeat(20_000)}`],
  ['utf-16le', false, 'A café by the sea'],
  ['utf-16be', false, 'A café by the sea'],
  ['windows-1252', false, 'It’s a “café” – €5'],
  ['windows-1252', false, 'The last letter of café'],
  ['utf-8', false, 'Señal 😀'],
])('reads %s, even if the first sign of it comes late', async (encoding, addBOM, text) => {
  for (const before of [0, 9000, 20_000]) {
    const content = `date,text\n${'2024-01-07,Plain words\n'.repeat(before)}2024-01-08,${text}\n`;
    expect((await texts(iconv.encode(content, encoding, { addBOM }))).at(-1)).toBe(text);
  }
});

const english = (rows) => Array(rows).fill('The ferry was late again, and nobody told us why');

test.each([
  ['shift_jis', 'in one row', [`①髙橋さん、${JAPANESE}`]],
  ['euc-jp', 'in one row', [JAPANESE]],
  ['shift_jis', 'after 200 kB of English', [...english(3000), JAPANESE]],
  [
    'shift_jis',
    'in every hundredth row',
    Array.from({ length: 20 }, () => [...english(99), JAPANESE]).flat(),
  ],
  ['shift_jis', 'after a charset in a cell', ['<meta charset=windows-1252>', ...Array(30).fill(JAPANESE)]],
  ['euc-jp', 'after a charset in a cell', ['<meta charset=windows-1252>', ...Array(30).fill(JAPANESE)]],
])('reads %s %s', async (encoding, _, cells) => {
  const content = `date,text\n${cells.map((cell) => `2024-01-07,"${cell}"\n`).join('')}`;
  expect((await texts(iconv.encode(content, encoding))).at(-1)).toBe(cells.at(-1));
});

test('takes the encoding that a feed declares', async () => {
  const item = (text) => `<item><pubDate>2024-01-07</pubDate><description>${text}</description></item>`;
  const feed = `<?xml version="1.0" encoding="EUC-JP"?><rss><channel>${[...english(200), JAPANESE].map(item).join('')}</channel></rss>`;
  expect((await texts(iconv.encode(feed, 'euc-jp'))).at(-1)).toBe(JAPANESE);
});

test('takes a named encoding', async () => {
  expect(await texts(iconv.encode('date,text\n2024-01-07,Привет', 'koi8-r'), { encoding: 'koi8-r' })).toEqual(
    ['Привет'],
  );
});
