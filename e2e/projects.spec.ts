import { readFileSync } from 'node:fs';
import { csvOf, harbourRows } from './support/harbour';
import {
  chooseTopic,
  chosenName,
  downloaded,
  fromMenu,
  openFile,
  openTab,
  renameTopic,
  saved,
  topicRows,
  topicsFound,
  upload,
} from './support/steps';
import { expect, expectAccessible, test } from './support/test';

const rows = harbourRows();
const home = (page) => page.getByRole('link', { name: /^Hibana/ }).click();
const recent = (page) => page.locator('.recent-projects a');
const fileOf = (buffer) => ({ name: 'any.hibana', mimeType: 'application/octet-stream', buffer });

test.beforeEach(({ page }) => page.goto('/'));

test('a newer file adds only its new rows, keeps names and colours, and marks new topics', async ({
  page,
}) => {
  const older = rows.filter(({ date }) => date < '2024-07');
  const newer = rows.filter(({ date }) => date >= '2024-06');
  await openFile(page, csvOf(older));
  await chooseTopic(page, 1);
  await renameTopic(page, 'Spring trouble');
  const named = topicRows(page).filter({ hasText: 'Spring trouble' });
  const look = async () => [
    await named.locator('path').getAttribute('fill'),
    await named.getAttribute('aria-label'),
  ];
  const before = await look();

  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    fromMenu(page, 'Project', 'Add a newer file'),
  ]);
  await chooser.setFiles(csvOf(newer));
  await page.getByRole('button', { name: 'Add to the open project' }).click();
  const added = rows.length - older.length;
  await expect(
    page.getByText(`${added} documents added; ${newer.length - added} already there.`),
  ).toBeVisible();
  await topicsFound(page);
  expect(await look()).toEqual(before);
  await expect(
    topicRows(page)
      .filter({ hasText: /New.*Aug/ })
      .first(),
  ).toBeVisible();
});

test('work survives a reload and a crash, is listed, and can be deleted; back and forward work', async ({
  page,
  context,
}) => {
  await openFile(page, csvOf(rows));
  await renameTopic(page, 'Kept');
  await chooseTopic(page, 1);
  const second = await chosenName(page).innerText();
  await openTab(page, 'Explore');
  await page.goBack();
  await expect(chosenName(page)).toHaveText(second);
  await page.goBack();
  await expect(chosenName(page)).toHaveText('Kept');
  await page.goForward();
  await saved(page);
  await page.reload();
  await expect(chosenName(page)).toHaveText(second);

  await renameTopic(page, 'Before the crash');
  await saved(page);
  const debugging = await context.newCDPSession(page);
  debugging.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');
  const again = await context.newPage();
  await again.goto('/');
  await recent(again).waitFor();
  await expectAccessible(again);
  await recent(again).click();
  await expect(topicRows(again).nth(1)).toContainText('Before the crash');
  await again.getByRole('button', { name: 'Undo' }).click();
  await expect(topicRows(again).nth(1)).toContainText(second);

  await home(again);
  await again.getByRole('button', { name: 'Delete harbour' }).click();
  await again.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(recent(again)).toHaveCount(0);
  await again.goBack();
  await expect(again.getByRole('alert')).toContainText('holds no such project');
});

test('a project file opens whole; a damaged or newer one is refused and changes nothing', async ({
  page,
}) => {
  await openFile(page, csvOf(rows));
  await renameTopic(page, 'In the file');
  const bytes = readFileSync(
    await downloaded(page, () => fromMenu(page, 'Project', 'Download the project file')),
  );
  await renameTopic(page, 'Only here');
  const newer = Buffer.from(bytes).fill('9', 'hibana project '.length, 'hibana project 9'.length);
  for (const [buffer, reason] of [
    [bytes.subarray(0, -100), 'damaged'],
    [newer, 'newer Hibana'],
  ]) {
    await home(page);
    await upload(page, fileOf(buffer));
    await expect(page.getByRole('alert')).toContainText(reason);
    await openTab(page, 'Hot topics');
    await expect(chosenName(page)).toHaveText('Only here');
  }
  await home(page);
  await upload(page, fileOf(bytes));
  await expect(chosenName(page)).toHaveText('In the file');
  await page.goBack();
  await home(page);
  await expect(recent(page)).toHaveCount(2);
});

test('the same project in two tabs keeps the work of both', async ({ page, context }) => {
  await openFile(page, csvOf(rows));
  await saved(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await topicsFound(other);
  await renameTopic(page, 'First tab');
  await saved(page);
  await renameTopic(other, 'Second tab');
  await expect(other.getByText('saved as a separate project')).toBeVisible();
  await saved(other);
  await Promise.all([page.reload(), other.reload()]);
  await expect(chosenName(page)).toHaveText('First tab');
  await expect(chosenName(other)).toHaveText('Second tab');
});

test('a full disk is announced, guards the work, and is recovered from', async ({
  page,
  context,
  baseURL,
}) => {
  const debugging = await context.newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await debugging.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openFile(page, csvOf(rows));
  await renameTopic(page, 'Not lost');
  await expect(page.getByRole('alert')).toContainText('no room left');
  // Unanswered, the question about leaving is declined.
  await fromMenu(page, 'Project', 'Close the project');
  await expect(chosenName(page)).toHaveText('Not lost');

  await debugging.send('Storage.overrideQuotaForOrigin', { origin });
  await page.getByRole('button', { name: 'Try again' }).click();
  await saved(page);
  await page.reload();
  await expect(chosenName(page)).toHaveText('Not lost');
});
