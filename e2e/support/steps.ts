import type { Locator, Page } from '@playwright/test';

type Upload = Parameters<Locator['setInputFiles']>[0];

/** From the Start screen to the Import screen. */
export async function upload(page: Page, files: Upload): Promise<void> {
  await page.locator('.start input[type=file]').first().setInputFiles(files);
}

export async function accept(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Find hot topics' }).click();
}

export async function topicsFound(page: Page): Promise<void> {
  await page.locator('[aria-busy=false] .topics-layout').waitFor();
  // The rows outside the window are drawn a moment later.
  await page.locator('.topics-layout svg[data-partial]').waitFor({ state: 'detached' });
}

export async function openFile(page: Page, files: Upload): Promise<void> {
  await upload(page, files);
  await accept(page);
  await topicsFound(page);
}

export async function openSample(page: Page, name: string = 'A year at the help desk'): Promise<void> {
  await page.locator('.start-samples').getByRole('button', { name }).click();
  await topicsFound(page);
}

export async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole('navigation').getByRole('link', { name }).click();
}

export function topicRows(page: Page): Locator {
  return page.locator('.topics-layout .timeline-row');
}

export function chosenTopic(page: Page): Locator {
  return page.getByRole('region', { name: 'Chosen topic' });
}

export async function chooseTopic(page: Page, row: number): Promise<void> {
  await topicRows(page)
    .nth(row)
    .click({ position: { x: 80, y: 15 } });
}

export function chosenName(page: Page): Locator {
  return chosenTopic(page).getByRole('heading', { level: 2 });
}

export async function renameTopic(page: Page, name: string): Promise<void> {
  await chosenTopic(page).getByRole('button', { name: 'Rename' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
  await chosenName(page).filter({ hasText: name }).waitFor();
}

export async function fromMenu(page: Page, menu: string, item: string): Promise<void> {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** The path of the file that the steps save. */
export async function downloaded(page: Page, steps: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), steps()]);
  return download.path();
}

export async function saved(page: Page): Promise<void> {
  await page.locator('.save-state', { hasText: /^Saved$/ }).waitFor({ state: 'attached' });
}
