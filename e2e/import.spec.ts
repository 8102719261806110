import { mkdirSync, writeFileSync } from 'node:fs';
import writeXlsxFile from 'write-excel-file/node';
import { expectedReadings, fixturePath, ZONES } from '../src/testing/input-fixtures';
import { accept, openFile, topicRows, topicsFound, upload } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const csv = (rows, header = 'date,text') => file('posts.csv', [header, ...rows].join('\n'));
const range = (length) => Array.from({ length }, (_, at) => at);
const day = (at) => new Date(Date.UTC(2024, 0, 1 + at)).toISOString().slice(0, 10);

const SUBJECTS = [
  'ferry storm harbour cancelled',
  'library tools lending spring',
  'snow mountain pass closed',
];
const PLACES = ['north', 'south', 'east', 'west', 'village', 'coast', 'valley'];
const post = (at) => `${SUBJECTS[Math.floor(at / 20) % 3]} ${PLACES[at % 7]} ${PLACES[at % 5]}side`;
const POSTS = range(60).map((at) => `${day(at)},${post(at)}`);

const settled = (page) => page.locator('.import[aria-busy=false]').waitFor();
const menu = (page, name) => page.getByRole('combobox', { name, exact: true });

function shownDocuments(page) {
  return page.locator('.import-documents tbody tr').evaluateAll((rows) =>
    rows.map((row) => ({
      date: row.querySelector('time').dateTime.slice(0, 10),
      text: row.querySelector('.import-text').textContent,
      tags: Array.from(row.querySelectorAll('.chip'), (chip) => chip.textContent),
    })),
  );
}

const expectFirst = (page, document) =>
  expect.poll(async () => (await shownDocuments(page))[0]).toMatchObject(document);

for (const timezoneId of ZONES) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test('reads every fixture as expected', async ({ page }) => {
      test.slow();
      await page.goto('/');
      for (const [name, { documents = [], warning, refusal }] of Object.entries(expectedReadings)) {
        await upload(page, fixturePath(name));
        await expect(page.getByRole('heading', { name })).toBeVisible();
        await settled(page);
        expect(await shownDocuments(page), name).toEqual(documents);
        if (refusal) await expect(page.getByRole('alert')).toHaveText(new RegExp(refusal));
        await expect(page.locator('.import-overview strong')).toHaveText(
          warning ? [new RegExp(warning)] : [],
        );
        await page.getByRole('button', { name: 'Discard' }).click();
      }
    });
  });
}

test('asks whether the day or the month comes first', async ({ page }) => {
  await page.goto('/');
  await upload(page, fixturePath('day-or-month-first.csv'));
  await expect(page.getByRole('button', { name: 'Find hot topics' })).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Month first: 1 Aug 2024' }).click();
  await expectFirst(page, { date: '2024-08-01' });
  await menu(page, 'Order of dates such as 01/02/03').selectOption('Day first');
  await expectFirst(page, { date: '2024-01-08' });
});

test('lets each guess be changed', async ({ page }) => {
  await page.goto('/');
  const row = '2024-01-07T20:00Z,2020-05-05,<b>Café</b> closed,for good,a/b';
  await upload(page, csv([row], 'date,seen,text,more,tags'));
  await expectFirst(page, { date: '2024-01-07', text: 'Café closed', tags: ['a/b'] });
  await page.getByText('More about how it is read').click();
  await menu(page, 'Time zone').selectOption('UTC+09:00');
  await expectFirst(page, { date: '2024-01-08' });
  await menu(page, 'Date').selectOption('seen');
  await page.getByRole('button', { name: 'Add a column to Text' }).click();
  await menu(page, 'Text 2').selectOption('more');
  await menu(page, 'Tags are separated by').selectOption('Slash');
  await page.getByLabel('Leave HTML').check();
  await expectFirst(page, { date: '2020-05-05', text: '<b>Café</b> closed\n\nfor good', tags: ['a', 'b'] });
  await expectAccessible(page);
  await menu(page, 'Encoding').selectOption('WINDOWS-1252');
  await expectFirst(page, { text: 'CafÃ© closed' });
  await menu(page, 'Cells are separated by').selectOption('Tab');
  await expect(page.getByRole('alert')).toContainText('No date column');
  await menu(page, 'Cells are separated by').selectOption('Comma');
  await expectFirst(page, { date: '2024-01-07' });
});

test('lists every row left out, and keeps a wild date on request', async ({ page }) => {
  await page.goto('/');
  await upload(page, csv([...POSTS, '1970-01-01,Placeholder', ...range(60).map((at) => `soon,Draft ${at}`)]));
  const rows = page.locator('.import-left-out tbody tr');
  await expect(rows.first().locator('td')).toHaveText(['62', 'dated far from all the others', '1970-01-01']);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Next rows' }).click();
  await expect(rows.last().locator('td')).toHaveText(['122', 'not a usable date', 'soon']);
  await page.getByRole('button', { name: 'Keep dates' }).click();
  await expect(page.locator('.import-overview')).toContainText('61 documents · 1 Jan 1970');
});

test("offers a workbook's sheets", async ({ page }) => {
  const sheet = (name, rows) => ({ sheet: name, data: [['date', 'text'], ...rows] });
  const workbook = await writeXlsxFile([
    sheet('Old', [['2020-02-02', 'Short']]),
    sheet('New', [['2024-01-07', 'The sheet with the most text']]),
  ]).toBuffer();
  await page.goto('/');
  await upload(page, file('book.xlsx', workbook));
  await expectFirst(page, { date: '2024-01-07' });
  await menu(page, 'Sheet').selectOption('Old');
  await expectFirst(page, { date: '2020-02-02' });
});

test('takes a folder, chosen or dropped', async ({ page }, { outputDir }) => {
  const folder = `${outputDir}/diary`;
  mkdirSync(`${folder}/later`, { recursive: true });
  writeFileSync(`${folder}/2024-01-07.txt`, 'A storm, and no ferry.');
  writeFileSync(`${folder}/later/2024-02-03.txt`, 'The café is open.');
  writeFileSync(`${folder}/.DS_Store`, 'x');
  const expectDiary = async () => {
    await expect(page.locator('.import-overview')).toHaveText(/^2 documents.*from 2 files$/);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('diary');
    await expectFirst(page, { date: '2024-01-07', text: 'A storm, and no ferry.' });
  };
  await page.goto('/');
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await expectDiary();

  await page.getByRole('button', { name: 'Discard' }).click();
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await expectDiary();
});

test('gives bad input its cause and cure, and leaves the open corpus alone', async ({ page }) => {
  test.slow();
  await page.goto('/');
  await openFile(page, { ...csv(POSTS), name: 'good.csv' });
  const topics = await topicRows(page).allTextContents();
  expect(topics.length).toBeGreaterThan(0);
  const badInputs = [
    { input: file('empty.csv', ''), message: /is empty\. Export it again/ },
    {
      input: file(
        'photo.csv',
        range(999).map((at) => (at * at) % 251),
      ),
      message: /binary file.*Save it as/,
    },
    {
      input: csv(
        range(60).map((at) => `Jo,${post(at)}`),
        'name,text',
      ),
      message: /No date column.*Choose/,
    },
    {
      input: csv(range(60).map((at) => `2024-01-07,${post(at)}`)),
      message: /same date|one date/i,
      isRead: true,
    },
    { input: csv(range(60).map((at) => `${day(at)},and the of it`)), message: /words/, isRead: true },
    { input: csv(POSTS.slice(0, 2)), message: /Too few documents.*Use at least/, isRead: true },
  ];
  for (const { input, message, isRead } of badInputs) {
    await page.getByRole('link', { name: 'Hibana: open another file' }).click();
    await upload(page, input);
    if (isRead) await accept(page);
    await expect(page.getByRole('alert')).toHaveText(message);
    await page.getByRole('button', { name: 'Back to good' }).click();
    await topicsFound(page);
    expect(await topicRows(page).allTextContents()).toEqual(topics);
  }
});
