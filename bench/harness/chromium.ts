import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { max } from 'd3';
import { launchOptions } from '../../scripts/browser';
import type { Stage } from '../../src/engine/runtime/task';
import { serve } from '../../src/testing/command-line';

export interface PageRun {
  /** From the first step to the last, as a user would wait. */
  seconds: number;
  /** Until the page last changed, which Playwright may take half a second to notice; or what the steps gave. */
  shownSeconds: number;
  /** As the engine timed them. */
  stages: Partial<Record<Stage, number>>;
  /** The longest task on the page's thread; 0 if none reached 50 ms. */
  longestBlockMs: number;
  /** The peak of the tab's process during the steps, workers included. Only Linux tells. */
  megabytes?: number;
}

export type Measure = (steps: () => Promise<unknown>) => Promise<PageRun>;

const PATIENCE_MS = 900_000;
const PEAK_EVERY_MS = 250;
const RESET_PEAK = '5';

/** The folders in /proc of the tab's processes. Only Linux has them. */
async function processesOf(page: Page): Promise<string[]> {
  if (!existsSync('/proc')) return [];
  const session = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => `/proc/${id}`);
}

function megabytesIn(folders: string[], field: 'VmHWM' | 'VmRSS'): number | undefined {
  const pattern = new RegExp(`${field}:\\s*(\\d+)`);
  return max(
    folders.filter((folder) => existsSync(folder)),
    (folder) => Number(pattern.exec(readFileSync(`${folder}/status`, 'utf8'))?.[1]) / 1024,
  );
}

/** The memory that the tab's process holds now, workers included. */
export async function megabytesOf(page: Page): Promise<number | undefined> {
  return megabytesIn(await processesOf(page), 'VmRSS');
}

async function measure(page: Page, steps: () => Promise<unknown>): Promise<PageRun> {
  const folders = await processesOf(page);
  for (const folder of folders) writeFileSync(`${folder}/clear_refs`, RESET_PEAK);
  const watch = await page.evaluateHandle(() => {
    const seen = {
      started: performance.now(),
      changed: performance.now(),
      entries: [] as PerformanceEntry[],
    };
    const timings = new PerformanceObserver((list) => seen.entries.push(...list.getEntries()));
    timings.observe({ entryTypes: ['longtask', 'measure'] });
    const changes = new MutationObserver(() => (seen.changed = performance.now()));
    changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    return { seen, timings, changes };
  });
  const started = performance.now();
  // The peak can be reset in the course of a long run, so it is read again and again.
  const peaks: (number | undefined)[] = [];
  const timer = setInterval(() => peaks.push(megabytesIn(folders, 'VmHWM')), PEAK_EVERY_MS);
  const waited = await steps().finally(() => clearInterval(timer));
  const seconds = (performance.now() - started) / 1000;
  const seen = await watch.evaluate((own) => {
    const entries = [...own.seen.entries, ...own.timings.takeRecords()];
    own.timings.disconnect();
    own.changes.disconnect();
    return {
      ...own.seen,
      entries: entries.map(({ entryType, name, duration }) => ({ entryType, name, duration })),
    };
  });
  const [blocks, measures] = ['longtask', 'measure'].map((type) =>
    seen.entries.filter(({ entryType }) => entryType === type),
  );
  const stages: Record<string, number> = {};
  for (const { name, duration } of measures) stages[name] = (stages[name] ?? 0) + duration / 1000;
  return {
    seconds,
    shownSeconds: typeof waited === 'number' ? waited : (seen.changed - seen.started) / 1000,
    stages,
    longestBlockMs: Math.max(0, ...blocks.map(({ duration }) => duration)),
    megabytes: max([...peaks, megabytesIn(folders, 'VmHWM')], (peak) => peak),
  };
}

/** Opens the built app in a fresh Chromium. Drive it with the steps in `e2e/support`. */
export async function inChromium<Result>(
  work: (page: Page, measure: Measure) => Promise<Result>,
): Promise<Result> {
  const server = await serve();
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(server.address);
    // A first visit copies the app for use offline, which is over by the time that a person has picked a file.
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    return await work(page, (steps) => measure(page, steps));
  } finally {
    await browser.close();
    server.stop();
  }
}
