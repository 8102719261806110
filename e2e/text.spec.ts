import { openSample, saved, topicRows, topicsFound } from './support/steps';
import { expect, test } from './support/test';

test('the Japanese dictionary is fetched for Japanese alone, and labels are nouns', async ({
  page,
  context,
}) => {
  const fetched: string[] = [];
  context.on('request', (request) => fetched.push(request.url()));
  const dictionaries = () => fetched.filter((url) => url.endsWith('japanese-dictionary.wasm'));

  await page.goto('/');
  await openSample(page);
  await expect(
    topicRows(page)
      .filter({ hasText: /gift card/i })
      .first(),
  ).toBeAttached();
  expect(dictionaries()).toEqual([]);

  await page.goto('/');
  await openSample(page, 'The help desk in Japanese');
  await expect(topicRows(page).filter({ hasText: 'ギフトカード' }).first()).toBeAttached();
  expect(dictionaries()).not.toEqual([]);
});

test('a Japanese project comes back from its stored analysis with the same topics and marks', async ({
  page,
}) => {
  const shown = async () => {
    await topicsFound(page);
    await page.locator('.document-list mark').first().waitFor();
    return Promise.all([
      topicRows(page).allTextContents(),
      page.locator('.document-list li').first().innerHTML(),
    ]);
  };
  await page.goto('/');
  await openSample(page, 'The help desk in Japanese');
  const before = await shown();
  await saved(page);
  await page.reload();
  expect(await shown()).toEqual(before);
});
