import { once } from 'node:events';
import { get } from 'node:http';
import { gzipSync } from 'node:zlib';
import { csvOf, harbourRows } from './support/harbour';
import { staticHost } from './support/static-host';
import { chosenName, openFile, openSample, renameTopic, saved, topicRows } from './support/steps';
import { expect, test } from './support/test';

const rowNames = (page) => topicRows(page).evaluateAll((rows) => rows.map((row) => row.ariaLabel));

test('a plain static host, under a sub-path and without isolation, gives the same topics', async ({
  page,
}) => {
  await page.goto('/');
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await openSample(page);
  const isolated = await rowNames(page);
  await saved(page);

  const { address, stop } = await staticHost();
  // A plain-HTTP host other than localhost lacks this.
  await page.route('**/session.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete Crypto.prototype.randomUUID;${await response.text()}` });
  });
  await page.goto(address);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /^default-src 'self'/,
  );
  await openSample(page);
  expect(await rowNames(page)).toEqual(isolated);
  await expect(page.locator('.network circle').first()).toBeVisible();
  stop();
});

test('the first screen loads at most 200 kB of compressed JavaScript, and no worker', async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => /\.(js|wasm)$/.test(response.url()) && bodies.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(200_000);
  expect(page.workers()).toEqual([]);
});

test('hibana serve listens on loopback, and serves nothing outside the built folder', async ({ baseURL }) => {
  const { hostname, port } = new URL(baseURL);
  expect(hostname).toBe('127.0.0.1');
  const statusOf = async (path) =>
    (await once(get({ hostname, port, path, agent: false }), 'response'))[0].resume().statusCode;
  for (const path of [
    '/../cli/hibana.js',
    '/%2e%2e/cli/hibana.js',
    '/assets/..%2f..%2f..%2fpackage.json',
    '/%',
    '/assets/',
  ])
    expect(await statusOf(path)).toBe(404);
  expect(await statusOf('/')).toBe(200);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit the app opens, works and reloads with its host gone', async ({ page }) => {
    const { address, stop } = await staticHost();
    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    stop();
    await page.reload();
    await openFile(page, csvOf(harbourRows()));
    await renameTopic(page, 'Offline');
    await saved(page);
    await page.reload();
    await expect(chosenName(page)).toHaveText('Offline');
  });
});
