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
