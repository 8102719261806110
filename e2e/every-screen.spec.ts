import { compared } from './support/compared';
import { topicsFound, upload } from './support/steps';
import { tagged } from './support/tagged';
import { expect, expectAccessible, test } from './support/test';

async function expectPresentable(page, name) {
  await test.step(name, async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    await expectAccessible(page);
  });
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function expectDialog(page, name) {
  await press(page, name);
  await page.getByRole('dialog').waitFor();
  await expectPresentable(page, name);
  await page.keyboard.press('Escape');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.describe('on a phone, in Japanese and dark', () => {
  test.use({ viewport: { width: 390, height: 800 }, locale: 'ja-JP', colorScheme: 'dark' });

  test('every screen is accessible and fits', async ({ page }) => {
    const tab = (name) => page.getByRole('navigation').getByRole('link', { name }).click();
    const more = async (name) => {
      await press(page, 'ほかの画面');
      await page.getByRole('menuitem', { name }).click();
    };
    await page.goto('/');
    await page.locator('.start-samples').waitFor();
    await expectPresentable(page, 'Start');

    await upload(page, 'dist/app/generated/help-desk.jsonl.gz');
    await page.getByRole('figure').waitFor();
    await expectPresentable(page, 'Import');

    await press(page, '話題を探す');
    await topicsFound(page);
    await page.locator('.network').waitFor();
    await expectPresentable(page, 'Hot topics');
    expect((await page.getByRole('banner').boundingBox()).height).toBeLessThan(90);
    for (const name of ['設定', '修正', '書き出し']) await expectDialog(page, name);

    await press(page, '発表');
    await page.locator('.slide .network').waitFor();
    await expectPresentable(page, 'Present');
    await press(page, '発表を終える');

    await tab('探索');
    await page.locator('.explore-documents li').first().waitFor();
    await expectPresentable(page, 'Explore');

    await tab('比較');
    await compared(page);
    await expectPresentable(page, 'Compare');

    await tab('テーマ');
    await page.locator('[aria-busy=false] .theme-fit').waitFor();
    await page.locator('.theme-row').first().waitFor();
    await expectPresentable(page, 'Themes');

    await tab('タグ');
    await tagged(page);
    await expectPresentable(page, 'Tags');

    await more('実験室');
    await compared(page);
    await expectPresentable(page, 'Laboratory');

    await more('グラフのコア');
    await press(page, '例を試す');
    await page.locator('.network').waitFor();
    await expectPresentable(page, 'Graph cores');

    await tab('話題');
    await press(page, '設定');
    await page.getByRole('dialog').getByLabel('手法').selectOption('sr');
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'SR法がこの話題を見つけた仕組み' }).click();
    await page.getByText('件目で切る').waitFor();
    await expectPresentable(page, 'How SR works');
  });
});
