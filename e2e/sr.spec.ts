import { hibana } from '../src/testing/command-line';
import { openSample, topicsFound } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

const csv = (text: string) => ({ name: 'links.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('plain SR shows overlapping cores, and a bad file loses nothing', async ({ page }) => {
  await page.goto('/#screen=cores');
  await page.getByRole('button', { name: 'Try an example' }).click();
  const cores = page.locator('.core-list button');
  await expect(cores.first()).toContainText('flour');

  // Four nodes that all link, and a triangle that shares one of them.
  const file = page.locator('.cores input[type=file]');
  await file.setInputFiles(csv('a,b\na,c\na,d\nb,c\nb,d\nc,d\nd,e\nd,<f>\ne,<f>\nb,a\n'));
  await expect(cores).toHaveText([/4 nodes · density 1.5/, /3 nodes · density 1$/]);
  await expect(page.getByText('1 row named a pair again')).toBeVisible();
  await expect(page.locator('.network .nodes circle')).toHaveCount(5);
  await expect(page.locator('.network .nodes path')).toHaveCount(2);
  await cores.last().click();
  expect((await page.locator('.chip').allTextContents()).toSorted()).toEqual(['<f>', 'd', 'e']);
  await expectAccessible(page);

  await file.setInputFiles(csv('source,target,weight\nx,y,1\ny,z,-2\n'));
  await expect(page.getByRole('alert')).toContainText('Row 3 has “-2” as its weight');
  await expect(cores).toHaveCount(2);
  await page.getByRole('button', { name: 'Go on without weights' }).click();
  await expect(cores).toHaveText([/3 nodes · density 0.667/]);
});

test('the view of how SR works marks the cut, and moving τ searches again', async ({ page }) => {
  await page.goto('/');
  await openSample(page);
  await page.getByRole('radio', { name: 'SR' }).click();
  await topicsFound(page);
  await page.getByRole('link', { name: 'How SR found this topic' }).click();
  await expect(page.getByText(/^Cut after \d+$/)).toBeVisible();
  await expectAccessible(page);
  // These topics continue Multiscale's, and so bear ids that SR did not give them.
  for (const row of [1, 2, 3]) {
    const core = page.locator('.core-list button').nth(row);
    await core.click();
    const figure = page.getByRole('figure', { name: await core.locator('strong').textContent() });
    await expect(figure.getByText(/^Cut after \d+$/)).toBeVisible();
  }

  const tau = page.getByRole('slider', { name: 'Link threshold' });
  const automatic = await tau.inputValue();
  const track = page.locator('.tau-track');
  await page
    .locator('.tau-thumb')
    .dragTo(track, { targetPosition: { x: 0.7 * (await track.boundingBox())!.width, y: 50 } });
  const dragged = Number(await tau.inputValue());
  expect(dragged).toBeCloseTo(0.7, 1);
  await tau.press('ArrowRight');
  const value = await tau.inputValue();
  expect(Number(value)).toBeCloseTo(dragged + 0.005, 6);
  const { topics } = JSON.parse(
    hibana(['topics', 'dist/app/generated/help-desk.jsonl.gz', '--tau', value, '--json']).stdout,
  );
  await expect(page.locator('.core-list .small')).toContainText(
    topics.map(({ documents }) => `${documents.length} documents`),
  );

  await page.getByRole('button', { name: 'Automatic τ' }).click();
  await expect(tau).toHaveValue(automatic);
});
