import { csvOf, harbourRows } from './support/harbour';
import {
  chooseTopic,
  chosenName,
  chosenTopic,
  fromMenu,
  openFile,
  renameTopic,
  topicRows,
  topicsFound,
} from './support/steps';
import { expect, expectAccessible, test } from './support/test';

const rowNames = (page) => topicRows(page).evaluateAll((rows) => rows.map((row) => row.ariaLabel));
const sizeOf = async (row) => Number(/(\d+) documents/.exec(await row.getAttribute('aria-label'))[1]);
const dialog = (page) => page.getByRole('dialog');

test.beforeEach(async ({ page }) => {
  await page.goto('/');
  await openFile(page, csvOf(harbourRows()));
});

test('topics are renamed, annotated, pinned, hidden, merged and split, and all of it is undone', async ({
  page,
}) => {
  const start = await rowNames(page);
  const sizes = [await sizeOf(topicRows(page).nth(0)), await sizeOf(topicRows(page).nth(1))];

  await renameTopic(page, 'Winter');
  await expect(topicRows(page).first()).toContainText('Winter');
  await fromMenu(page, 'Edit', 'Write a note');
  await dialog(page).getByRole('textbox').fill('Tell the board');
  await expectAccessible(page);
  await dialog(page).getByRole('button', { name: 'Save' }).click();
  await expect(chosenTopic(page)).toContainText('Tell the board');

  await chooseTopic(page, 1);
  await fromMenu(page, 'Edit', 'Merge');
  await dialog(page).getByRole('searchbox').fill('winter');
  await expect(dialog(page).getByRole('radio', { name: /^Winter/ })).toBeChecked();
  await dialog(page).getByRole('button', { name: 'Merge' }).click();
  await expect(topicRows(page)).toHaveCount(start.length - 1);
  expect(await sizeOf(topicRows(page).first())).toBe(sizes[0] + sizes[1]);

  await fromMenu(page, 'Edit', 'Split');
  const [stay, leave] = (await dialog(page).getByRole('status').innerText()).match(/\d+/g).map(Number);
  await dialog(page).getByRole('button', { name: 'Split', exact: true }).click();
  await expect(topicRows(page)).toHaveCount(start.length);
  expect([await sizeOf(topicRows(page).nth(0)), await sizeOf(topicRows(page).nth(1))]).toEqual([stay, leave]);

  await chooseTopic(page, 2);
  await renameTopic(page, 'Third');
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  await expect(topicRows(page).first()).toContainText(/Third.*Pinned/);
  await fromMenu(page, 'Edit', 'Hide');
  await expect(topicRows(page).first()).toContainText('Winter');
  await page.getByLabel('Show 1 hidden').check();
  await expect(topicRows(page).first()).toContainText(/Third.*Hidden/);

  for (let step = 0; step < 7; step++) await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => rowNames(page)).toEqual(start);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await page.keyboard.press('Control+Shift+Z');
  await expect(topicRows(page).first()).toContainText('Winter');
});

test('a document moves out of one topic and into another', async ({ page }) => {
  const sizes = [await sizeOf(topicRows(page).nth(0)), await sizeOf(topicRows(page).nth(1))];
  const first = await chosenName(page).innerText();
  await chooseTopic(page, 1);
  await renameTopic(page, 'Second');
  await page.locator('.document-list button').first().click();
  await dialog(page).getByRole('button', { name: 'Take out of Second' }).click();
  await dialog(page).getByLabel('Add to a topic').selectOption({ label: first });
  await dialog(page).getByRole('button', { name: 'Add', exact: true }).click();
  await expect.poll(() => sizeOf(topicRows(page).nth(0))).toBe(sizes[0] + 1);
  expect(await sizeOf(topicRows(page).nth(1))).toBe(sizes[1] - 1);
});

test('ignored words, synonyms and phrases change the words, and names stay', async ({ page }) => {
  const start = await rowNames(page);
  await chooseTopic(
    page,
    start.findIndex((name) => name.includes('Jan')),
  );
  await renameTopic(page, 'January');
  const word = (name) => chosenTopic(page).locator('.chips').getByRole('button', { name, exact: true });
  await word('storm').click();
  await page.getByRole('menuitem', { name: 'Ignore' }).click();
  await expect(word('storm')).toBeHidden();
  await expect(word('gale')).toBeVisible();
  await expect(chosenName(page)).toHaveText('January');

  await page.getByRole('button', { name: 'Corrections' }).click();
  for (const [kind, typed] of [
    ['Synonyms', 'gale, thunder'],
    ['Phrase', 'storm waves'],
  ]) {
    await dialog(page).getByRole('radio', { name: kind }).click();
    await dialog(page).getByRole('textbox').fill(typed);
    await page.keyboard.press('Enter');
    await expect(dialog(page).getByRole('listitem').first()).toContainText(kind);
  }
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await topicsFound(page);
  await expect(word('storm waves')).toBeVisible();
  await expect(word('thunder')).toBeHidden();

  for (const left of ['(3)', '(2)', '(1)', '']) {
    await page.getByRole('button', { name: 'Undo' }).click();
    await page.getByRole('button', { name: `Corrections ${left}`.trim(), exact: true }).waitFor();
    await topicsFound(page);
  }
  await expect.poll(() => rowNames(page)).toEqual(start);
});

test('a name follows its topic to another method, and is kept while the topic is gone', async ({ page }) => {
  await chooseTopic(page, 1);
  await renameTopic(page, 'Runner-up');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Number of topics').fill('1');
  await page.keyboard.press('Enter');
  await expect(page.getByText('1 of your corrections has no topic')).toBeVisible();
  await page.getByLabel('Number of topics').fill('');
  await page.keyboard.press('Enter');
  await dialog(page).getByLabel('Method').selectOption('fisher');
  await topicsFound(page);
  await expect(topicRows(page).filter({ hasText: 'Runner-up' })).toHaveCount(1);
});

test('exports warn while a hidden topic is gone, since it may be back under another name', async ({
  page,
}) => {
  const warning = dialog(page).getByRole('alert').filter({ hasText: 'A topic that you hid' });
  const exportWithCount = async (count) => {
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByLabel('Number of topics').fill(count);
    await page.keyboard.press('Enter');
    await dialog(page).getByRole('button', { name: 'Close' }).click();
    await page.getByRole('button', { name: 'Export' }).click();
    await expect(page.getByRole('button', { name: 'Save the report' })).toBeEnabled();
  };
  await chooseTopic(page, 1);
  await fromMenu(page, 'Edit', 'Hide');
  await expect(page.getByRole('button', { name: 'Corrections (1)' })).toBeVisible();
  await exportWithCount('1');
  await expect(warning).toBeVisible();
  await dialog(page).getByRole('button', { name: 'Close' }).click();
  await exportWithCount('');
  await expect(warning).toHaveCount(0);
});
