import type { Locator, Page } from '@playwright/test';

/** Until the Tags screen has finished learning or judging. */
export async function tagged(page: Page): Promise<void> {
  await page.locator('.tags-work[aria-busy=false]').waitFor();
}

export async function openTagView(page: Page, name: string): Promise<void> {
  await page.getByRole('radio', { name }).click();
  await tagged(page);
}

export function suggestedTags(page: Page): Locator {
  return page.locator('.tags-suggestions li');
}
