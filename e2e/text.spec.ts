import { openSample, topicRows } from './support/steps';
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
