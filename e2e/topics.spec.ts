import { hibana } from '../src/testing/command-line';
import { csvOf, EVENTS, harbourRows } from './support/harbour';
import {
  accept,
  chooseTopic,
  chosenName,
  chosenTopic,
  openFile,
  openSample,
  saved,
  topicRows,
  topicsFound,
  upload,
} from './support/steps';
import { expect, expectAccessible, test } from './support/test';

const HELP_DESK = 'dist/app/generated/help-desk.jsonl.gz';
const ADDRESSES = 'dist/app/generated/state-of-the-union.jsonl.gz';

test.beforeEach(({ page }) => page.goto('/'));

test("an uploaded file gives the command line's topics, down to a document", async ({ page }) => {
  await expectAccessible(page);
  await openFile(page, HELP_DESK);
  const { topics } = JSON.parse(hibana(['topics', HELP_DESK, '--json']).stdout);
  const wholes = topics.filter(({ parent }) => parent === undefined);
  for (const [row, { label, documents }] of wholes.slice(0, 10).entries()) {
    const name = await topicRows(page).nth(row).getAttribute('aria-label');
    expect(name).toContain(label);
    expect(name).toContain(` ${documents.length} documents`);
  }

  await topicRows(page)
    .nth(1)
    .click({ position: { x: 80, y: 15 } });
  await expect(chosenTopic(page).getByRole('heading', { level: 2 })).toHaveText(wholes[1].label);
  await expect(page.locator('.network circle').first()).toBeVisible();
  await expectAccessible(page);

  await page.locator('.document-list button').first().click();
  const records = hibana(['read', HELP_DESK])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const central = records.find(({ id }) => id === wholes[1].documents[0]);
  await expect(page.locator('.document-text')).toHaveText(central.text);
  await expect(page.getByRole('dialog').locator('mark').first()).toBeVisible();
  await expectAccessible(page);
});

test('a run can be cancelled and run again', async ({ page }) => {
  await upload(page, ADDRESSES);
  await accept(page);
  await page.locator('[aria-busy=true]:has(.topics-layout)').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Stopped before the end.')).toBeVisible();
  await page.getByRole('button', { name: 'Run again' }).click();
  await topicsFound(page);
  await expect(topicRows(page).nth(5)).toBeVisible();
});

test('the timeline brushes, zooms, shows shares, and lists the documents of a bin', async ({ page }) => {
  await openSample(page);
  const first = topicRows(page).first();
  await first.press('ArrowRight');
  const tip = await page.locator('.chart-tip').innerText();
  const inBin = /(\d+) documents?,/.exec(tip.split('\n')[1])[1];
  await expect(
    chosenTopic(page).getByRole('heading', { name: new RegExp(`^${inBin} documents? in `) }),
  ).toBeVisible();
  await expect(page.locator('.document-list li').first()).toHaveAttribute('aria-setsize', inBin);

  await page.getByRole('radio', { name: 'Share' }).click();
  await expect(first).toContainText('%');

  await topicsFound(page);
  const everything = await topicRows(page).count();
  const { x, y, width } = await page.locator('.topics-layout .overlay').boundingBox();
  await page.mouse.move(x + 0.4 * width, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 0.5 * width, y + 20, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByText(/topics? in .*May.*Ju/)).toBeVisible();
  await expect(page.locator('.topics-layout').getByText('per day')).toBeVisible();
  await topicsFound(page);
  expect(await topicRows(page).count()).toBeLessThan(everything);
  await page.getByRole('button', { name: 'Whole period' }).click();
  await expect(topicRows(page)).toHaveCount(everything);
});

test("each detector's topics have a graph, whose nodes open their documents", async ({ page }) => {
  await openSample(page);
  for (const method of await page.getByRole('radiogroup', { name: 'Method' }).getByRole('radio').all()) {
    await method.click();
    await topicsFound(page);
    await expect(page.locator('.network .links')).toHaveAttribute('d', /L/);
    await page.locator('.network .nodes circle').last().click();
    await expect(page.locator('.document-text')).not.toBeEmpty();
    await page.keyboard.press('Escape');
  }
});

test('a part chosen before a reload is unfolded again', async ({ page }) => {
  await openSample(page);
  const rowNames = () => topicRows(page).evaluateAll((rows) => rows.map((row) => row.ariaLabel));
  const wholes = await rowNames();
  await page.locator('.timeline-fold').first().click();
  const row = (await rowNames()).findIndex((name, at) => name !== wholes[at]);
  await chooseTopic(page, row);
  await expect(chosenTopic(page)).toContainText('Part of');
  await saved(page);
  await page.reload();
  await expect(topicRows(page).nth(row)).toHaveAttribute('aria-pressed', 'true');
  await expect(topicRows(page).nth(row)).toBeInViewport();
});

test("a topic's period leads to its own topics, and on to the words that rose in it", async ({ page }) => {
  await openFile(page, csvOf(harbourRows()));
  await page.getByRole('button', { name: 'Show this period closely' }).click();
  await expect(topicRows(page)).toHaveCount(1);
  const first = await chosenName(page).textContent();
  const { word } = EVENTS.find(({ word: own }) => first.toLowerCase().includes(own));
  await page.getByRole('button', { name: 'Which words rose and fell' }).click();
  await expect(page.getByRole('figure', { name: 'Words that rose and fell' })).toContainText(word);
});

test('settings rerun the search', async ({ page }) => {
  await openSample(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('dialog').getByLabel('Method').selectOption('sr');
  await page.getByLabel('Number of topics').fill('3');
  await page.getByLabel('When two documents are linked').focus();
  await expect(topicRows(page)).toHaveCount(3);
  await page.getByLabel('When two documents are linked').selectOption('paper');
  await expect(page.getByText('It is now 0.618.')).toBeVisible();
  await expectAccessible(page);
});
