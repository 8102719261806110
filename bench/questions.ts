import type { Page } from '@playwright/test';
import { chooseTopic } from '../e2e/support/steps';

/** Something that a user does and expects an answer to at once. */
export interface Question {
  name: string;
  tab: string;
  /** Selectors of the parts of the page that must all read differently, and not be empty, in the answer. */
  parts: string[];
  /** Each turn must have another answer than the turn before. */
  ask(this: void, page: Page, turn: number): Promise<unknown>;
}

/** From the last input to the end of the frame that shows the answer. */
export async function answerSeconds(page: Page, question: Question, turn: number): Promise<number> {
  for (const part of question.parts) await page.waitForSelector(part);
  const watch = await page.evaluateHandle((parts) => {
    const before = parts.map((part) => document.querySelector(part)?.textContent);
    let asked = 0;
    for (const type of ['pointermove', 'pointerup', 'input'])
      addEventListener(type, ({ timeStamp }) => (asked = timeStamp), { capture: true });
    const taken = new Promise<number>((resolve) => {
      new MutationObserver((_, observer) => {
        const now = parts.map((part) => document.querySelector(part)?.textContent);
        if (asked === 0 || now.some((text, at) => !text || text === before[at])) return;
        observer.disconnect();
        const since = asked;
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - since)));
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
    return { taken };
  }, question.parts);
  await question.ask(page, turn);
  return (await watch.evaluate(({ taken }) => taken)) / 1000;
}

async function brush(page: Page, turn: number): Promise<void> {
  const { x, y, width } = (await page.locator('.overlay').boundingBox())!;
  const from = x + (0.1 + 0.15 * (turn % 5)) * width;
  await page.mouse.move(from, y + 20);
  await page.mouse.down();
  await page.mouse.move(from + 0.1 * width, y + 20);
  await page.mouse.up();
}

export const CHOOSING: Question = {
  name: 'Choosing a topic',
  tab: 'Hot topics',
  parts: ['.topic-name', '.topic-detail .document-list ul'],
  ask: (page, turn) => chooseTopic(page, (turn % 5) + 1),
};

export const BRUSHING: Question = {
  name: 'Brushing the timeline',
  tab: 'Hot topics',
  parts: ['.topics-layout svg:has(.timeline-row)'],
  ask: brush,
};

const LISTED = ['.explore-documents h2', '.explore-documents ul'];

export function searching(query: string): Question {
  return {
    name: 'Searching',
    tab: 'Explore',
    parts: LISTED,
    ask: (page, turn) => page.locator('search [type=search]').fill(turn % 2 ? `-${query}` : query),
  };
}

/** Ticks one value of the first column, or unticks it. The wait begins at Apply. */
export const FILTERING: Question = {
  name: 'Filtering',
  tab: 'Explore',
  parts: LISTED,
  async ask(page) {
    await page.getByRole('button', { name: 'Filter…' }).click();
    await page.getByRole('checkbox').first().click();
    await page.getByRole('button', { name: 'Apply' }).click();
  },
};
