import type { Page } from '@playwright/test';
import { median } from 'd3';
import { compared } from '../e2e/support/compared';
import { accept, openTab, saved, topicsFound, upload } from '../e2e/support/steps';
import { tagged } from '../e2e/support/tagged';
import { themesLearnt } from '../e2e/support/themes';
import { FEATURES, type Files } from './features';
import type { Measure } from './harness/chromium';
import { stageList, type Cell } from './harness/table';
import { answerSeconds, BRUSHING, CHOOSING, searching, type Question } from './questions';

const TRIES = 5;
const PAUSE_MS = 300;

/** One user at one large corpus. Each step prints its rows: seconds, peak memory, longest block and details. */
export class Sitting {
  private readonly page: Page;
  private readonly measure: Measure;
  private readonly print: (row: Cell[]) => void;
  private readonly searching: Question;
  private readonly turns = new Map<Question, number>();

  constructor(page: Page, measure: Measure, print: (row: Cell[]) => void, query: string) {
    this.page = page;
    this.measure = measure;
    this.print = print;
    this.searching = searching(query);
  }

  open(path: string): Promise<void> {
    const { page } = this;
    return this.time('Read, find topics and save, in Chromium', async () => {
      await upload(page, path);
      await accept(page);
      await topicsFound(page);
      await saved(page);
    });
  }

  async askAtRest(): Promise<void> {
    await this.ask(CHOOSING);
    await this.ask(BRUSHING);
    await this.ask(this.searching, 'The first search', 1);
    await this.ask(this.searching);
  }

  /** Those whose names match, beginning on the Hot topics screen. */
  async use(names: RegExp): Promise<void> {
    // None of them reads a file but the project file, which one of them saves.
    const files = {} as Files;
    const { page } = this;
    await openTab(page, 'Hot topics');
    for (const feature of FEATURES.filter(({ name }) => names.test(name))) {
      await feature.before?.(page);
      await this.time(feature.name, () => feature.steps(page, files), feature.downloads);
    }
  }

  compare(): Promise<void> {
    return this.askDuring('Compare', compared);
  }

  learnThemes(): Promise<void> {
    return this.askDuring('Themes', themesLearnt);
  }

  learnTags(): Promise<void> {
    return this.time('Tags, with years as the tags of two in three', () =>
      openTab(this.page, 'Tags').then(() => tagged(this.page)),
    );
  }

  /** Starts a screen's work, asks on other screens while it runs, and then watches it to its end. */
  private async askDuring(tab: string, ended: (page: Page) => Promise<void>): Promise<void> {
    const { page } = this;
    const arrive = (): Promise<unknown> =>
      openTab(page, tab).then(() => page.waitForSelector('main :is(.compare-layout, .themes-layout)'));
    await this.time(`${tab}, until its first results`, arrive);
    for (const question of [CHOOSING, BRUSHING, this.searching])
      await this.ask(question, `${question.name} while ${tab} runs`);
    await this.time(`${tab}, the rest`, async () => {
      await arrive();
      if ((await page.locator('[aria-busy=true]').count()) === 0)
        throw new Error(`${tab} ended before the last question, so nothing was asked under load`);
      await ended(page);
    });
  }

  private async time(name: string, steps: () => Promise<unknown>, downloads: boolean = false): Promise<void> {
    const { seconds, shownSeconds, megabytes, longestBlockMs, stages } = await this.measure(steps);
    this.print([name, downloads ? seconds : shownSeconds, megabytes, longestBlockMs, stageList(stages)]);
  }

  private async ask(question: Question, name: string = question.name, tries: number = TRIES): Promise<void> {
    const { page, turns } = this;
    const first = turns.get(question) ?? 0;
    turns.set(question, first + tries);
    const waits: number[] = [];
    const { megabytes, longestBlockMs } = await this.measure(async () => {
      await openTab(page, question.tab);
      for (let turn = first; turn < first + tries; turn++) {
        waits.push(await answerSeconds(page, question, turn));
        await page.waitForTimeout(PAUSE_MS);
      }
    });
    const slowest = tries > 1 ? `slowest of ${tries}: ${Math.max(...waits).toFixed(3)}` : '';
    this.print([name, median(waits), megabytes, longestBlockMs, slowest]);
  }
}
