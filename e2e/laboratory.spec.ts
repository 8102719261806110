import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { METHODS } from '../src/engine/hot-topics/detector-list';
import { hibana } from '../src/testing/command-line';
import { compared } from './support/compared';
import { accept, openTab, topicsFound } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

async function adjust(page: Page, fields: Record<string, number>) {
  await page.getByRole('button', { name: 'Adjust', exact: true }).click();
  for (const [name, value] of Object.entries(fields)) {
    await page.getByRole('textbox', { name, exact: true }).fill(String(value));
    await page.keyboard.press('Tab');
  }
  await page.getByRole('button', { name: 'Close', exact: true }).click();
}

const SMALL = { Documents: 900, Topics: 6, 'Words in a document': 40 };

test('the laboratory plants topics, cancels, saves the stream and opens it', async ({ page }) => {
  await page.goto('/');
  await openTab(page, 'Laboratory');
  // Pressed from within the page, since a quick machine could finish before a click arrives.
  await page.waitForFunction(() => {
    if (!document.querySelector('.compare-layout')) return false;
    [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Cancel').click();
    return true;
  });
  await expect(page.getByText('Stopped').first()).toBeVisible();
  await page.getByRole('button', { name: 'Run again' }).click();
  await compared(page);
  const planted = page.locator('.matched').getByRole('group', { name: 'Planted topics' }).getByRole('button');
  await expect(planted).toHaveCount(24);
  const score = page.locator('.contender', { hasText: 'SR cores' }).locator('.contender-score');
  expect(Number(await score.textContent())).toBeGreaterThan(80);
  await page
    .getByRole('region', { name: 'Chosen topics' })
    .getByRole('listitem')
    .first()
    .getByRole('button')
    .click();
  await expect(page.getByRole('dialog')).toContainText('1994');
  await page.keyboard.press('Escape');
  await expectAccessible(page);

  await adjust(page, SMALL);
  await page.getByRole('radio', { name: 'State 3' }).click();
  await compared(page);
  await expect(planted).toHaveCount(6);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download', exact: true }).click();
  const saved = await readFile(await (await saving).path(), 'utf8');
  expect(saved).toBe(hibana('synth --state 3 --documents 900 --topics 6 --length 40'.split(' ')).stdout);

  await page.getByRole('button', { name: 'Open as a project' }).click();
  await accept(page);
  await topicsFound(page);
  await openTab(page, 'Laboratory');
  await page.getByRole('button', { name: 'Adjust', exact: true }).click();
  await page.getByLabel('Learn the words from').selectOption('synthetic-1');
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  await compared(page);
  await adjust(page, { Topics: 7 });
  await expect(page.getByRole('alert')).toContainText('Plant at most 6 topics');
});

test('one button draws all four states with their spread', async ({ page }) => {
  await page.goto('/#screen=laboratory&item=four-states');
  await adjust(page, SMALL);
  await page.getByRole('textbox', { name: 'Streams for each state' }).fill('2');
  await page.getByRole('button', { name: 'Run all four states' }).click();
  await expect(page.getByText('mean over 2 streams')).toBeVisible();
  await expect(page.locator('.panels .line')).toHaveCount(4 * METHODS.length);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Table and downloads' }).click();
  await page.getByRole('menuitem', { name: 'Show as a table' }).click();
  const rows = await page.getByRole('dialog').locator('tbody tr').allInnerTexts();
  const spreads = rows.map((row) => row.split('\t').slice(3).map(Number));
  for (const [mean, worst, best] of spreads) expect(Math.abs(mean - (worst + best) / 2)).toBeLessThan(0.11);
  expect(spreads.some(([, worst, best]) => worst < best)).toBe(true);
});
