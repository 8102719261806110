// Draws the pictures of docs/comparing.md with the built app: tsx scripts/comparing-figures.ts wiki-2017.jsonl.gz
import { inChromium } from '../bench/harness/chromium';
import { compared } from '../e2e/support/compared';
import { openFile, openTab } from '../e2e/support/steps';

await inChromium(async (page) => {
  const picture = (selector: string, name: string): Promise<Buffer> =>
    page.locator(selector).screenshot({ path: `docs/images/${name}.png` });

  await openFile(page, process.argv[2]);
  await openTab(page, 'Compare');
  await compared(page);
  await picture('.score-curves', 'compare-wiki-2017');

  await openTab(page, 'Laboratory');
  await page.getByRole('radio', { name: 'All four states' }).click();
  await page.getByText('mean over 5 streams').waitFor();
  await picture('.four-states', 'compare-four-states');
});
