import type { Page } from '@playwright/test';

/** Waits until every method on the Compare screen or in the laboratory has ended. */
export async function compared(page: Page): Promise<void> {
  await page.locator('.compare-layout[aria-busy=false]').waitFor();
}
