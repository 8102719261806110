import { csvOf, harbourRows } from './support/harbour';
import { chosenTopic, openFile, openSample, openTab, saved, topicRows, topicsFound } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

const rows = harbourRows();
const count = (keeps) => rows.filter(keeps).length;
const listed = (page) => page.locator('.explore-documents h2');

test.beforeEach(({ page }) => page.goto('/'));

test('a search is plotted, split by a column, filtered and marked', async ({ page }) => {
  await openFile(page, csvOf(rows));
  await openTab(page, 'Explore');
  await page.getByRole('searchbox').fill('Storms');
  await expect(listed(page)).toHaveText('60 documents');
  await expect(page.locator('.document-list mark').first()).toHaveText('storm');

  await page.getByLabel('Split by').selectOption('channel');
  await expect(page.locator('.timeline-row')).toHaveText([
    /Matches.*60 documents/,
    /phone.*45 documents/,
    /chat.*15 documents/,
  ]);
  await page
    .locator('.timeline-row')
    .nth(2)
    .click({ position: { x: 80, y: 15 } });
  await expect(listed(page)).toHaveText('15 documents · chat');

  await page.getByRole('searchbox').fill('');
  await page.getByRole('button', { name: 'Filter…' }).click();
  await page.getByRole('checkbox', { name: /^email/ }).check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(listed(page)).toHaveText(`${count(({ channel }) => channel === 'email')} documents`);
});

test('a period shows the words that rose and fell, and can be worked on alone', async ({ page }) => {
  await openFile(page, csvOf(rows));
  const everything = await topicRows(page).count();
  await openTab(page, 'Explore');
  await page.getByLabel('From', { exact: true }).fill('2024-03-01');
  await page.getByLabel('To', { exact: true }).fill('2024-05-31');
  const size = count(({ date }) => date >= '2024-03-01' && date <= '2024-05-31');
  await expect(listed(page)).toHaveText(`${size} documents`);
  const panels = page.getByRole('group', { name: 'Words that rose and fell' }).locator('> g');
  await expect(panels.nth(0).getByRole('button').first()).toContainText('strike');
  await expect(panels.nth(1).getByRole('button').first()).toContainText('storm');
  await expectAccessible(page);

  await page.getByRole('button', { name: `Find hot topics in these ${size}` }).click();
  await topicsFound(page);
  await saved(page);
  await page.reload();
  await expect(page.getByText(`Working on ${size} of ${rows.length} documents`)).toBeVisible();
  await expect(topicRows(page).first()).toContainText(/Mar|Apr/);
  await expect(topicRows(page).filter({ hasText: 'Jan' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Back to all documents' }).click();
  await expect(topicRows(page)).toHaveCount(everything);
});

test('a subset that can have no topics is refused, and changes nothing', async ({ page }) => {
  await openFile(page, csvOf(rows));
  await openTab(page, 'Explore');
  await page.getByLabel('To', { exact: true }).fill('2024-01-01');
  await page.getByRole('button', { name: 'Find hot topics in these 3' }).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByRole('button', { name: 'Clear all' }).click();
  await expect(listed(page)).toHaveText(`${rows.length} documents`);
});

test('Japanese is searched in any width, and a topic is split by its tags', async ({ page }) => {
  await openSample(page, 'The help desk in Japanese');
  await chosenTopic(page).getByRole('button', { name: 'Split by a column' }).click();
  await expect(page.getByText(/^Topic: /)).toBeVisible();
  await expect(page.locator('.timeline-row').nth(1)).toBeVisible();
  await page.getByRole('button', { name: 'Clear all' }).click();
  await page.getByRole('searchbox').fill('ｱﾌﾟﾘ');
  await expect(page.locator('.document-list mark').first()).toHaveText('アプリ');
});
