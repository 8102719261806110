import { pathToFileURL } from 'node:url';
import { hibana } from '../src/testing/command-line';
import { chosenTopic, downloaded, fromMenu, openSample, openTab, saved } from './support/steps';
import { expect, expectAccessible, test } from './support/test';
import { setThemeNumber, themeRows, themesLearnt } from './support/themes';

const HELP_DESK = 'dist/app/generated/help-desk.jsonl.gz';

test.beforeEach(async ({ page }) => {
  await page.goto('/');
  await openSample(page);
  await openTab(page, 'Themes');
});

test("a paused run can be read, and continues to the command line's themes", async ({ page }) => {
  await page.getByRole('button', { name: 'Settings' }).click();
  await setThemeNumber(page, 'Threads', 1);
  await setThemeNumber(page, 'Passes', 4000);
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  const paused = await page.getByText(/^Paused at pass/).innerText();
  await page.locator('[aria-busy=false] .theme-fit').waitFor();

  await themeRows(page).nth(2).click();
  const theme = page.getByRole('region', { name: 'Chosen theme' });
  const name = await theme.getByRole('heading', { level: 2 }).innerText();
  expect(await themeRows(page).nth(2).getAttribute('aria-label')).toContain(name);
  await expectAccessible(page);
  await page.locator('.document-list button').first().click();
  await expect(
    page.getByRole('region', { name: 'Themes in this document' }).getByRole('link').first(),
  ).toHaveText(await page.locator('.theme-name').innerText());
  await page.keyboard.press('Escape');
  await expect(page.getByText(paused)).toBeVisible();

  await page.getByRole('button', { name: 'Continue', exact: true }).click();
  await themesLearnt(page);
  const { themes } = JSON.parse(
    hibana(['themes', HELP_DESK, '--json', '--threads', '1', '--sweeps', '4000']).stdout,
  );
  const labels = await themeRows(page).evaluateAll((rows) => rows.map((row) => row.ariaLabel.split(';')[0]));
  expect(labels).toEqual(themes.map(({ words }) => words.slice(0, 3).join(', ')));
});

test('a hot topic links to its theme and back, and the slider reorders words', async ({ page }) => {
  await themesLearnt(page);
  await openTab(page, 'Hot topics');
  const topic = await chosenTopic(page).getByRole('heading', { level: 2 }).innerText();
  await page.getByRole('region', { name: 'Themes it belongs to' }).getByRole('link').first().click();
  const words = page.locator('.theme-words');
  await page.getByRole('slider').press('Home');
  const frequent = await words.innerText();
  await page.getByRole('slider').press('End');
  await expect(words).not.toHaveText(frequent, { useInnerText: true });
  await page.getByRole('link', { name: topic, exact: true }).click();
  await expect(chosenTopic(page).getByRole('heading', { level: 2 })).toHaveText(topic);
});

test('several numbers of themes are tried and one is taken, and a run can be cancelled', async ({ page }) => {
  await page.getByRole('button', { name: 'How many themes?' }).click();
  const choice = page
    .getByRole('dialog')
    .getByRole('button', { name: /^\d+ themes$/ })
    .nth(1);
  const count = parseInt(await choice.innerText());
  await expectAccessible(page);
  await choice.click();
  await expect(themeRows(page)).toHaveCount(count);

  await page.getByRole('button', { name: 'Settings' }).click();
  await setThemeNumber(page, 'Passes', 100_000);
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  // The first themes bring another Cancel button, and a press across that change would be lost.
  await page.getByRole('button', { name: 'Pause', exact: true }).waitFor();
  await page.getByRole('button', { name: 'Cancel', exact: true }).click();
  await expect(page.getByText('Stopped before the end.')).toBeVisible();
});

test('themes come back after a reload without being learnt again, and reach the report', async ({ page }) => {
  await themesLearnt(page);
  const labels = await themeRows(page).allTextContents();
  await saved(page);
  await page.addInitScript(() => {
    const stages = (globalThis.stages = []);
    new PerformanceObserver((list) => stages.push(...list.getEntries().map(({ name }) => name))).observe({
      type: 'measure',
    });
  });
  await page.reload();
  await themesLearnt(page);
  expect(await themeRows(page).allTextContents()).toEqual(labels);
  await expect(page.locator('.document-list mark').first()).toBeVisible();
  expect(await page.evaluate(() => globalThis.stages)).not.toContain('sample');

  const project = await downloaded(page, () => fromMenu(page, 'Project', 'Download the project file'));
  const report = test.info().outputPath('report.html');
  expect(hibana(['report', project, '--out', report]).status).toBe(0);
  await page.goto(pathToFileURL(report).href);
  await expect(page.locator('.on-screen .theme-row')).toHaveCount(labels.length);
  await expectAccessible(page);
});
