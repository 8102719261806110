import { existsSync, readFileSync } from 'node:fs';
import { chromium, type Browser, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/browser';
import type { Stage } from '../../src/engine/runtime/task';
import { serve } from '../../src/testing/command-line';

export interface PageRun {
  /** From the first step to the last, as a user would wait. */
  seconds: number;
  /** As the engine timed them. */
  stages: Partial<Record<Stage, number>>;
  /** The longest task on the page's thread; 0 if none reached 50 ms. */
  longestBlockMs: number;
  /** The peak of the tab's process so far, workers included. Only Linux tells. */
  megabytes?: number;
}

export type Measure = (steps: () => Promise<unknown>) => Promise<PageRun>;

const PATIENCE_MS = 900_000;

async function peakMegabytes(browser: Browser): Promise<number | undefined> {
  if (!existsSync('/proc')) return undefined;
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(
      ({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1] ?? 0) / 1024,
    );
  return Math.max(...peaks);
}

async function measure(browser: Browser, page: Page, steps: () => Promise<unknown>): Promise<PageRun> {
  const blocks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    performance.clearMeasures();
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  const started = performance.now();
  await steps();
  const seconds = (performance.now() - started) / 1000;
  const measures = await page.evaluate(() =>
    performance.getEntriesByType('measure').map(({ name, duration }) => ({ name, duration })),
  );
  const stages: Record<string, number> = {};
  for (const { name, duration } of measures) stages[name] = (stages[name] ?? 0) + duration / 1000;
  return {
    seconds,
    stages,
    longestBlockMs: Math.max(0, ...(await blocks.jsonValue())),
    megabytes: await peakMegabytes(browser),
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
    return await work(page, (steps) => measure(browser, page, steps));
  } finally {
    await browser.close();
    server.stop();
  }
}
