import type { Locator, Page } from '@playwright/test';

export async function themesLearnt(page: Page): Promise<void> {
  await page.locator('[aria-busy=false] .theme-fit').getByText('Learnt in').waitFor();
  await themeRows(page).first().waitFor();
}

export function themeRows(page: Page): Locator {
  return page.locator('.theme-row');
}

/** With the settings open. Each change starts the learning again. */
export async function setThemeNumber(page: Page, label: string, value: number): Promise<void> {
  const field = page.getByRole('dialog').getByRole('textbox', { name: label });
  await field.fill(String(value));
  await field.press('Enter');
}
