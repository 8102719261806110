import { readFileSync } from 'node:fs';
import { staticHost } from './support/static-host';
import { csvOf, harbourRows } from './support/harbour';
import {
  accept,
  chosenName,
  fromMenu,
  openFile,
  renameTopic,
  saved,
  topicRows,
  topicsFound,
  upload,
} from './support/steps';
import { expect, test } from './support/test';

const rows = harbourRows();
const method = (page, name) => page.getByRole('radio', { name, exact: true });
const named = (page) => topicRows(page).filter({ hasText: 'Mine' });
const cancel = (page) => page.locator('.run-status').getByRole('button', { name: 'Cancel' }).click();

/** Runs in every job worker before its own code. While a task is listed with a fault, it meets that fault. */
function saboteur() {
  addEventListener('message', (event) => {
    const [task, input] = event.data.argumentList?.map(({ value }) => value) ?? [];
    if (input === undefined) return;
    const request = new XMLHttpRequest();
    request.open('GET', `../fault/${task}`, false);
    request.send();
    if (request.responseText === 'starves') {
      const { Uint32Array: real } = self;
      const fail = () => {
        self.Uint32Array = real;
        return new real(2 ** 45);
      };
      self.Uint32Array = new Proxy(real, { construct: fail });
    } else if (request.responseText) event.stopImmediatePropagation();
    if (request.responseText === 'dies') throw new Error('A fault made by the test');
  });
}

/** Runs in every session's worker. A broadcast reaches only the living; `page.workers()` lists the dead a while longer. */
function dieWhenTold() {
  self.order = new BroadcastChannel('die');
  self.order.addEventListener('message', () => reportError(new Error('A fault made by the test')));
}

let faults;
let met;
let host;

function withFaults(path) {
  const startingWith = (prelude) => `(${String(prelude)})();${readFileSync(`dist/app${path}`, 'utf8')}`;
  if (path.includes('/task.worker-')) return startingWith(saboteur);
  if (path.includes('/session.worker-')) return startingWith(dieWhenTold);
  if (!path.startsWith('/fault/')) return undefined;
  const task = path.slice('/fault/'.length);
  if (faults[task]) met.add(task);
  return faults[task] ?? '';
}

test.afterEach(() => host.stop());

test.beforeEach(async ({ page }) => {
  [faults, met] = [{}, new Set()];
  host = await staticHost(withFaults);
  await page.goto(host.address);
  await openFile(page, csvOf(rows));
  await renameTopic(page, 'Mine');
});

for (const [fault, reason] of [
  ['dies', 'stopped unexpectedly'],
  ['starves', 'not enough memory'],
]) {
  test(`a job's worker that ${fault} is explained, and the next run has the corrections`, async ({
    page,
  }) => {
    faults['find-topics'] = fault;
    await method(page, 'Fisher').click();
    await expect(page.getByRole('alert')).toContainText(reason);
    faults = {};
    await page.getByRole('button', { name: 'Run again' }).click();
    await expect(named(page)).toHaveCount(1);
  });
}

async function killSession(page) {
  await saved(page);
  const shown = await chosenName(page).elementHandle();
  await page.evaluate(() => new BroadcastChannel('die').postMessage('now'));
  await shown.waitForElementState('hidden');
}

test('a project whose worker keeps dying is closed with the reason, and can be opened again', async ({
  page,
}) => {
  for (let death = 0; death < 4; death++) await killSession(page);
  await expect(page.getByRole('alert')).toContainText('stopped unexpectedly');
  await page.locator('.recent-projects a').click();
  await expect(chosenName(page)).toHaveText('Mine');
});

test("the session's worker dies, and the saved project takes its place", async ({ page }) => {
  await killSession(page);
  await topicsFound(page);
  await expect(chosenName(page)).toHaveText('Mine');
  await renameTopic(page, 'Mine again');
});

test('a cancel while words are found, or during the search, loses nothing', async ({ page }) => {
  for (const task of ['extract-terms', 'find-topics']) {
    faults = { [task]: 'hangs' };
    await page.getByRole('button', { name: 'Corrections' }).click();
    await page.getByRole('textbox').fill(task);
    await page.keyboard.press('Enter');
    await expect.poll(() => met.has(task)).toBe(true);
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    await cancel(page);
    faults = {};
    await page.getByRole('button', { name: 'Run again' }).click();
    await expect(named(page)).toHaveCount(1);
  }
});

test('nothing is exported from a cancelled search', async ({ page }) => {
  faults['find-topics'] = 'hangs';
  await method(page, 'Fisher').click();
  await expect(page.locator('.placeholder').first()).toBeVisible();
  await cancel(page);
  faults = {};
  await page.getByRole('button', { name: 'Export' }).click();
  const save = page.getByRole('button', { name: 'Save the report' });
  await expect(save).toBeDisabled();
  await page.getByRole('dialog').getByRole('button', { name: 'Run again' }).click();
  await expect(save).toBeEnabled();
});

test('a cancel during an import leaves the open project as it was', async ({ page }) => {
  await page.getByRole('link', { name: /^Hibana/ }).click();
  faults['check-usable'] = 'hangs';
  await upload(page, csvOf(rows.slice(0, 400), 'second.csv'));
  await accept(page);
  await expect.poll(() => met.size).toBe(1);
  await cancel(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('harbour');
  await expect(named(page)).toHaveCount(1);
});

test('a second file dropped in mid-run opens, and the first keeps its corrections', async ({ page }) => {
  faults['find-topics'] = 'hangs';
  await method(page, 'Fisher').click();
  await expect.poll(() => met.size).toBe(1);
  faults = {};
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'second.csv'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    String(csvOf(rows.slice(300)).buffer),
  );
  await accept(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('second');
  await topicsFound(page);
  await expect(topicRows(page).filter({ hasText: /Jan|Mine/ })).toHaveCount(0);
  await page.getByRole('link', { name: /^Hibana/ }).click();
  await page.getByRole('link', { name: 'harbour' }).click();
  await expect(named(page)).toHaveCount(1);
});

test('settings changed in a hurry end on the last one', async ({ page }) => {
  await page.getByRole('radiogroup', { name: 'Method' }).evaluate(async (group) => {
    const buttons = group.querySelectorAll('button');
    for (const [turn, at] of [1, 2, 3, 1, 3, 2, 1, 0].entries()) {
      buttons[at].click();
      await new Promise((waited) => setTimeout(waited, 25 * turn));
    }
  });
  await topicsFound(page);
  await expect(method(page, 'Multiscale')).toBeChecked();
  await expect(page.locator('.topic-unusual')).toContainText('would be usual');
  await expect(named(page)).toHaveCount(1);
});

test('closing a project ends every worker', async ({ page }) => {
  await fromMenu(page, 'Project', 'Close the project');
  await expect.poll(() => page.workers().length).toBe(0);
});
