import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { openFile, openSample, openTab } from './support/steps';
import { openTagView, suggestedTags, tagged } from './support/tagged';
import { expect, expectAccessible, test } from './support/test';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const csv = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

async function exportedRows(page) {
  const text = (await saved(page, 'Download table')).toString();
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

async function choose(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(file);
}

async function learnSample(page) {
  await page.goto('/');
  await openSample(page);
  await openTab(page, 'Tags');
  await tagged(page);
}

test('suggestions are accepted by key and in bulk, undone, kept, learnt from and exported', async ({
  page,
}) => {
  await learnSample(page);
  await expect(page.locator('.tags-text mark').first()).toBeVisible();
  await expectAccessible(page);
  const before = await exportedRows(page);
  const first = before.findIndex((row) => row.hibana_tags === '');
  const [best, second] = await suggestedTags(page).locator('strong').allTextContents();

  await page.getByRole('listbox').focus();
  for (const key of ['a', 'a', 'z', 'ArrowRight', 'r']) await page.keyboard.press(key);
  await expect(button(page, `Reject ${second}`)).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('combobox', { name: 'Add another tag' }).fill('a rare one');
  await page.keyboard.press('Enter');

  const bulk = button(page, /^Accept [\d,]+$/);
  const offered = await bulk.textContent();
  await expect(page.getByText(/About [89]\d% should be right/)).toBeVisible();
  await bulk.click();
  await expect(bulk).toBeDisabled();
  await button(page, 'Undo').last().click();
  await expect(bulk).toHaveText(offered);
  await bulk.click();

  const after = await exportedRows(page);
  const tagCount = (rows) => rows.flatMap((row) => row.hibana_tags.split('; ').filter(Boolean)).length;
  expect(after[first].hibana_tags.split('; ').slice(0, 2)).toEqual([best, 'a rare one']);
  expect(after[first].hibana_tags).not.toContain(second);
  expect(tagCount(after) - tagCount(before)).toBe(2 + Number(offered.replace(/\D/g, '')));

  const learnt = `from ${after.filter((row) => row.hibana_tags).length.toLocaleString('en')} documents`;
  await button(page, 'Learn from accepted').click();
  await expect(page.getByText(learnt)).toBeVisible();
  await expect(page.getByText('Saved', { exact: true })).toBeAttached();
  await page.reload();
  await tagged(page);
  expect(await exportedRows(page)).toEqual(after);
});

test('a saved model suggests the same in a project without tags, and a damaged one changes nothing', async ({
  page,
}) => {
  const tryText = async () => {
    await openTagView(page, 'Try a text');
    await page.getByLabel('Date').fill('2024-06-01');
    await page
      .getByRole('textbox', { name: 'Text', exact: true })
      .fill('I was charged twice and want a refund');
    await expect(suggestedTags(page).first()).toContainText(/refund|charged/);
    return suggestedTags(page).allTextContents();
  };
  await learnSample(page);
  const suggested = await tryText();
  await expectAccessible(page);
  const model = await saved(page, 'Save model');

  await page.goto('/');
  const things = 'kettle parcel invoice app lamp vacuum card router'.split(' ');
  const faults = 'late broken missing wrong noisy'.split(' ');
  const lines = Array.from(
    { length: 40 },
    (_, at) => `2024-05-${10 + (at % 20)},My ${things[at % 8]} is ${faults[at % 5]}`,
  );
  await openFile(page, csv('plain.csv', `date,text\n${lines.join('\n')}`));
  await openTab(page, 'Tags');
  await expect(page.getByRole('alert')).toContainText('No document has a tag');
  await choose(page, 'Open model', {
    name: 'desk.hibana-model',
    mimeType: 'application/octet-stream',
    buffer: model,
  });
  await expect(page.getByText('0 of 40 documents tagged')).toBeVisible();
  expect(await tryText()).toEqual(suggested);

  await choose(page, 'Open model', {
    name: 'cut',
    mimeType: 'application/octet-stream',
    buffer: model.subarray(0, 500),
  });
  await expect(page.getByRole('alert')).toContainText('damaged');
  expect(await tryText()).toEqual(suggested);
});

test('a second file is tagged apart from the project', async ({ page }) => {
  await learnSample(page);
  await choose(
    page,
    'Tag another file',
    csv(
      'new.csv',
      'date,text\n2025-01-20,=I forgot my password and cannot log in\n2025-01-21,Where is my parcel?',
    ),
  );
  await button(page, 'Suggest tags for this file').click();
  await expect(page.getByText('0 of 2 documents tagged')).toBeVisible();
  const best = await suggestedTags(page).locator('strong').first().textContent();
  await button(page, `Accept ${best}`).click();
  expect(await exportedRows(page)).toMatchObject([
    { text: "'=I forgot my password and cannot log in", hibana_tags: best },
    { hibana_tags: '' },
  ]);
});

test('the methods are judged side by side, by tag and over time', async ({ page }) => {
  await learnSample(page);
  await openTagView(page, 'Accuracy');
  await expect(page.getByRole('group', { name: 'Methods' }).getByRole('row')).toHaveText([
    /Mean score/,
    /Hibana\d\d/,
    /Tag-LDA\d\d/,
    /Tag-TOT\d\d/,
  ]);
  const tag = page.locator('.tag-scores .tags-link').nth(3);
  await tag.click();
  const figure = page.getByRole('figure', { name: `“${await tag.textContent()}” over time` });
  await expect(figure.locator('svg.chart')).toContainText(/Hibana\d+ right\d+ wrong/);
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'As in the paper' }).click();
  await expect(page.getByText(/[1-9]\d? of 50 tests so far/)).toBeVisible({ timeout: 60_000 });
  await button(page, 'Cancel').click();
  await expect(figure).toBeVisible();
});
