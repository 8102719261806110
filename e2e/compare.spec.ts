import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { METHODS } from '../src/engine/hot-topics/detector-list';
import { hibana } from '../src/testing/command-line';
import { compared } from './support/compared';
import { downloaded, fromMenu, openFile, openSample, openTab, saved } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

const band = (page: Page, name: string) => page.locator('.matched').getByRole('group', { name, exact: true });
const pair = (page: Page) => page.getByRole('region', { name: 'Chosen topics' });

test('three methods are compared on the help-desk sample, down to the documents', async ({ page }) => {
  await page.goto('/');
  await openSample(page);
  await openTab(page, 'Compare');
  await compared(page);
  await expect(page.locator('.score-curves .line')).toHaveCount(METHODS.length);
  for (const name of ['SR cores', 'Kleinberg', 'Fisher']) {
    await expect(band(page, name).getByRole('button')).toHaveCount(15);
    const card = page.locator('.contender', { hasText: name });
    expect(Number(await card.locator('.contender-score').textContent())).toBeGreaterThan(30);
  }
  await expect.poll(() => page.locator('.join').count()).toBeGreaterThan(15);
  await expectAccessible(page);

  // The documents of a pair add up to the precision and recall in its cell.
  const cell = page.locator('.match-table tbody tr').first().getByRole('button').last();
  const [precision, recall] = (await cell.locator('> .hint').textContent()).match(/\d+/g).map(Number);
  await cell.click();
  await expect(pair(page).locator('.pair-topic').last()).toContainText('Fisher');
  const sides = pair(page).locator('.overlap-sides strong');
  await expect(sides).toHaveCount(3);
  const [onlyTrue, both, onlyFound] = (await sides.allTextContents()).map(Number);
  expect(
    [both / (both + onlyFound), both / (both + onlyTrue)].map((share) => Math.round(100 * share)),
  ).toEqual([precision, recall]);
  await expect(pair(page).getByRole('listitem').first()).toHaveAttribute('aria-setsize', String(both));
  await pair(page).getByRole('listitem').first().getByRole('button').click();
  await expect(page.locator('.document-text')).not.toBeEmpty();
  await page.keyboard.press('Escape');

  await band(page, 'Kleinberg').getByRole('button').first().focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(pair(page).locator('.pair-topic').first()).toContainText('Fisher');

  const score = await page
    .locator('.contender', { hasText: 'Fisher' })
    .locator('.contender-score')
    .textContent();
  const project = await downloaded(page, () => fromMenu(page, 'Project', 'Download the project file'));
  const report = test.info().outputPath('report.html');
  expect(hibana(['report', project, '--out', report]).status).toBe(0);
  await page.goto(pathToFileURL(report).href);
  await expect(page.getByRole('row', { name: `Fisher ${score}` })).toBeVisible();
  await expect(page.locator('.on-screen .line')).toHaveCount(METHODS.length);
});

test('without labels, one method is compared under two settings', async ({ page }) => {
  const things = ['kettle', 'lamp', 'parcel', 'invoice', 'camera', 'heater', 'router'];
  const rows = Array.from({ length: 240 }, (_, row) => {
    const date = new Date(Date.UTC(2024, 0, 1 + (row >> 1))).toISOString().slice(0, 10);
    const event = row >= 70 && row < 90 ? 'flooded warehouse' : '';
    return `${date},Question about the ${things[row % 7]} ${things[(row >> 3) % 7]} model${row} ${event}`;
  });
  await page.goto('/');
  await openFile(page, {
    name: 'plain.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(['date,text', ...rows].join('\n')),
  });
  await openTab(page, 'Compare');
  await page.getByRole('button', { name: 'Remove SR cores' }).click();
  await page.getByRole('button', { name: 'Add a method' }).click();
  await page.getByRole('menuitem', { name: 'Fisher' }).click();
  await page.getByLabel('Count time in').selectOption('month');
  await page.keyboard.press('Escape');
  await compared(page);

  await expect(band(page, 'SR cores')).toHaveCount(0);
  await band(page, 'Fisher, months').getByRole('button').first().press('Enter');
  await expect(pair(page)).toContainText('Both hold the same 20 documents.');
  await expect(page.getByText('no column of true topics')).toBeVisible();
  await expect(page.locator('.score-curves')).toHaveCount(0);

  await saved(page);
  await page.reload();
  await compared(page);
  await expect(band(page, 'SR cores')).toHaveCount(0);
  await band(page, 'Fisher, months').getByRole('button').first().press('Enter');
  await expect(pair(page)).toContainText('Both hold the same 20 documents.');
});
