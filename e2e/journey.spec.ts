import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import Graph from 'graphology';
import { parse as parseGraphml } from 'graphology-graphml';
import { PNG } from 'pngjs';
import readExcelFile from 'read-excel-file/node';
import { hibana } from '../src/testing/command-line';
import { csvOf, harbourRows } from './support/harbour';
import {
  chooseTopic,
  chosenName,
  chosenTopic,
  downloaded,
  fromMenu,
  openFile,
  openSample,
  renameTopic,
  topicRows,
} from './support/steps';
import { expect, expectAccessible, test } from './support/test';

const NAME = '=Storm <img src=x onerror=alert(1)> </script>🌀 שלום';
const NOTE = 'For the board & <b>nobody</b> else';
const AWKWARD = ' &lt;/script&gt;&lt;img src=x onerror=alert(1)&gt; <b>\u001b[2J</b> 🌀 مرحبا';

const csvAt = (path) => parse(readFileSync(path), { bom: true, columns: true });
const rowWith = (page, text) =>
  topicRows(page)
    .filter({ hasText: text })
    .first()
    .click({ position: { x: 80, y: 15 } });

test('corrections reach the slides, every export and the report, and stay text in all', async ({
  page,
  context,
}, { outputDir }) => {
  const rows = harbourRows().map((row) => ({
    ...row,
    text: row.text.startsWith('storm') ? `=${row.text}${AWKWARD}` : row.text,
  }));
  await page.goto('/');
  page.on('dialog', () => expect('a script ran').toBeUndefined());
  await openFile(page, csvOf(rows));
  await rowWith(page, /Jan 2024 · 60/);
  await renameTopic(page, NAME);
  await fromMenu(page, 'Edit', 'Write a note');
  await page.getByRole('textbox').fill(NOTE);
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await rowWith(page, /Mar 2024 · 50/);
  await fromMenu(page, 'Edit', 'Merge');
  await page.getByRole('radio', { name: NAME }).check();
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await expect(chosenName(page)).toHaveText(NAME);
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  await expect(topicRows(page).first()).toContainText(/Pinned.*110 documents/);
  await rowWith(page, /Aug 2024 · 45/);
  await renameTopic(page, 'Stings');
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  await chooseTopic(page, 0);

  await test.step('present', async () => {
    await page.getByRole('button', { name: 'Present', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
    await expect(page.locator('.slide')).toContainText(NOTE);
    await expect(page.getByText('1 of 2')).toBeVisible();
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stings');
    await expect(page.locator('.network circle').first()).toBeVisible();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(chosenName(page)).toHaveText('Stings');
  });

  await test.step('the chart', async () => {
    const save = (item) =>
      downloaded(page, async () => {
        await page.getByRole('button', { name: 'Table and downloads' }).first().click();
        await page.getByRole('menuitem', { name: item }).click();
      });
    const texts = await page.evaluate(
      (svg) =>
        Array.from(
          new DOMParser()
            .parseFromString(svg, 'image/svg+xml')
            .querySelectorAll('title, parsererror, img, script'),
          (each) => each.textContent,
        ),
      readFileSync(await save('SVG'), 'utf8'),
    );
    expect(texts.slice(0, 3)).toEqual(['What flared up, and when', NAME, 'Stings']);
    const picture = PNG.sync.read(readFileSync(await save('PNG')));
    expect(picture.width).toBeGreaterThan(1200);
    expect(new Set(new Uint32Array(picture.data.buffer)).size).toBeGreaterThan(50);
    expect(csvAt(await save('CSV')).reduce((sum, bin) => sum + Number(bin[`'${NAME}`]), 0)).toBe(110);
  });

  await page.getByRole('button', { name: 'Export' }).click();
  const save = (offer, button) =>
    downloaded(page, () =>
      page.getByRole('region', { name: offer }).getByRole('button', { name: button }).click(),
    );

  await test.step('the tables and the network', async () => {
    const table = await save('Your table', 'CSV');
    expect(csvAt(table).filter((row) => row.hibana_topics.startsWith(`'${NAME}`))).toHaveLength(110);
    const original = test.info().outputPath('original.csv');
    writeFileSync(original, csvOf(rows).buffer);
    expect(hibana(['read', table]).stdout === hibana(['read', original]).stdout).toBe(true);
    const [{ data }] = await readExcelFile(readFileSync(await save('Your table', 'Excel')));
    expect(data.filter((cells) => cells.at(-1)?.startsWith(NAME))).toHaveLength(110);
    expect(csvAt(await save('The list of topics', 'CSV')).find(({ note }) => note === NOTE)).toMatchObject({
      topic: `'${NAME}`,
      documents: '110',
      pinned: 'yes',
    });
    const graph = parseGraphml(Graph, readFileSync(await save('The network', 'GraphML'), 'utf8'));
    const named = graph.filterNodes((_, { topic }) => topic === NAME);
    expect(named.reduce((sum, node) => sum + 1 + graph.getNodeAttribute(node, 'copies'), 0)).toBe(110);
    expect(hibana(['topics', table]).stdout).not.toContain('\u001b');
  });

  await test.step('the report, from the dashboard and from the project file', async () => {
    await expect(page.getByRole('dialog')).toContainText(/It will hold \d+ topics .* up to \d+ documents/);
    await expectAccessible(page);
    const pages = [test.info().outputPath('saved.html'), `${outputDir}/written.html`];
    copyFileSync(await save('A report', 'Save the report'), pages[0]);
    await page.keyboard.press('Escape');
    const project = await downloaded(page, () => fromMenu(page, 'Project', 'Download the project file'));
    expect(hibana(['report', project, '--out', pages[1]]).status).toBe(0);
    const html = readFileSync(pages[0], 'utf8');
    const dataIn = (page) => JSON.parse(/type="application\/json">(.*?)<\/script>/.exec(page)[1]);
    expect(dataIn(readFileSync(pages[1], 'utf8'))).toEqual(dataIn(html));
    expect(rows.filter(({ text }) => html.includes(text.slice(0, 40))).length).toBeLessThan(30);

    await context.setOffline(true);
    const loaded = [];
    page.on('request', (request) => request.url().startsWith('data:') || loaded.push(request.url()));
    await page.goto(pathToFileURL(pages[0]).href);
    await expect(chosenName(page)).toHaveText(NAME);
    await expect(page.locator('.on-screen')).toContainText(NOTE);
    await expect(topicRows(page).first()).toContainText('110 documents');
    await chooseTopic(page, 1);
    await expect(chosenName(page)).toHaveText('Stings');
    await expectAccessible(page);
    expect(loaded).toEqual([page.url()]);
  });
});

test('the keyboard alone gets from a sample to a document', async ({ page }) => {
  const tabTo = async (target) => {
    await target.waitFor();
    for (
      let presses = 0;
      presses < 80 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
  };
  await page.goto('/');
  await tabTo(page.locator('.start-samples button').first());
  await page.keyboard.press('Enter');
  await page.locator('[aria-busy=false] .topics-layout').waitFor();
  await tabTo(topicRows(page).first());
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(topicRows(page).nth(1)).toHaveAttribute('aria-pressed', 'true');
  await tabTo(page.locator('.topic-detail [aria-busy=false] .document-list button').first());
  await page.keyboard.press('Enter');
  await expect(page.locator('.document-text')).not.toBeEmpty();
  await page.keyboard.press('Escape');
  await expect(page.locator('.document-list button').first()).toBeFocused();
});

test('a dialog opened from a menu gives the focus back to that menu', async ({ page }) => {
  await page.goto('/');
  await openSample(page);
  for (const [menu, item] of [
    ['Edit', 'Write a note'],
    ['Table and downloads', 'Show as a table'],
  ]) {
    const button = chosenTopic(page).getByRole('button', { name: menu });
    await button.press('Enter');
    await page.getByRole('menuitem', { name: item }).press('Enter');
    await expect(page.getByRole('menu')).toHaveCount(0);
    await expect(page.getByRole('dialog').locator(':scope:focus-within')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button).toBeFocused();
  }
});
