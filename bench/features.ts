import type { Page } from '@playwright/test';
import {
  accept,
  chosenTopic,
  downloaded,
  fromMenu,
  openTab,
  renameTopic,
  saved,
  topicsFound,
  upload,
} from '../e2e/support/steps';
import { tagged } from '../e2e/support/tagged';
import { themesLearnt } from '../e2e/support/themes';
import { DEFAULT_METHOD, METHODS } from '../src/engine/hot-topics/detector-list';
import { TAG_METHODS } from '../src/engine/tagging/settings';
import type { StreamFiles } from './generated-stream';
import { answerSeconds, FILTERING, searching } from './questions';

export interface Files extends StreamFiles {
  /** For a command to write. */
  outPath: string;
  /** Set once the page has saved it. */
  projectPath?: string;
}

export interface Feature {
  name: string;
  /** Its cost depends on the texts' length and language, so it is timed on every kind of stream. */
  readsText?: boolean;
  command?(files: Files): string[];
  /** Steps that lead up to the timed ones. */
  before?(page: Page): Promise<unknown>;
  /** They may give the seconds that the user waits, if those are only a part of them. */
  steps(this: void, page: Page, files: Files): Promise<unknown>;
  /** It ends in a file, not in a change on the page. */
  downloads?: boolean;
}

async function closeDialog(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function openSettings(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Settings' }).click();
}

async function chooseMethod(page: Page, method: string, ended: (page: Page) => Promise<void>): Promise<void> {
  await page.getByRole('dialog').getByRole('combobox').first().selectOption(method);
  await ended(page);
  await closeDialog(page);
}

function detector(method: string): Feature {
  return {
    name: `Detector: ${method}`,
    command: ({ path }) => ['topics', path, '--json', '--method', method],
    before: openSettings,
    steps: (page) => chooseMethod(page, method, topicsFound),
  };
}

function tagger(method: string): Feature {
  const feature: Omit<Feature, 'steps'> = {
    name: `Tagger: ${method}`,
    command: ({ path, newerPath }) => ['tag', newerPath, '--train', path, '--method', method],
  };
  return method === TAG_METHODS[0]
    ? { ...feature, steps: (page) => openTab(page, 'Tags').then(() => tagged(page)) }
    : { ...feature, before: openSettings, steps: (page) => chooseMethod(page, method, tagged) };
}

function exported(name: string, offer: string, button: string): Feature {
  return {
    name,
    downloads: true,
    before: (page) => page.getByRole('button', { name: 'Export' }).click(),
    async steps(page) {
      const own = page.getByRole('region', { name: offer });
      await downloaded(page, () => own.getByRole('button', { name: button }).click());
      await closeDialog(page);
    },
  };
}

function chart(format: string): Feature {
  return {
    name: `Export: timeline as ${format}`,
    downloads: true,
    before: (page) => page.getByRole('button', { name: 'Table and downloads' }).first().click(),
    steps: (page) => downloaded(page, () => page.getByRole('menuitem', { name: format }).click()),
  };
}

/** In the order of one sitting: each begins where the one before left the page. */
export const FEATURES: Feature[] = [
  {
    name: 'Read',
    readsText: true,
    command: ({ path }) => ['read', path],
    steps: (page, { path }) => upload(page, path).then(() => page.locator('.import-documents').waitFor()),
  },
  {
    name: `Detector: ${DEFAULT_METHOD}`,
    readsText: true,
    command: ({ path }) => ['topics', path, '--json'],
    steps: (page) => accept(page).then(() => topicsFound(page)),
  },
  { name: 'Correction: rename', before: saved, steps: (page) => renameTopic(page, 'Renamed') },
  {
    name: 'Correction: ignore a word',
    before: (page) => chosenTopic(page).locator('.chips').getByRole('button').first().click(),
    async steps(page) {
      await page.getByRole('menuitem', { name: 'Ignore' }).click();
      await page.getByRole('button', { name: 'Corrections (2)' }).waitFor();
      await topicsFound(page);
    },
  },
  ...['SVG', 'PNG', 'CSV'].map(chart),
  exported('Export: documents as CSV', 'Your table', 'CSV'),
  exported('Export: documents as Excel', 'Your table', 'Excel'),
  exported('Export: topics as CSV', 'The list of topics', 'CSV'),
  exported('Export: topics as Excel', 'The list of topics', 'Excel'),
  exported('Export: network', 'The network', 'GraphML'),
  {
    ...exported('Report', 'A report', 'Save the report'),
    command: ({ path, outPath }) => ['report', path, '--out', outPath],
  },
  {
    name: 'Save a project file',
    downloads: true,
    async steps(page, files) {
      files.projectPath = await downloaded(page, () =>
        fromMenu(page, 'Project', 'Download the project file'),
      );
    },
  },
  {
    name: 'Open a project file',
    before: (page) => saved(page).then(() => fromMenu(page, 'Project', 'Close the project')),
    steps: (page, { projectPath }) => upload(page, projectPath!).then(() => topicsFound(page)),
  },
  ...METHODS.filter((method) => method !== DEFAULT_METHOD).map(detector),
  {
    name: 'Search, the first time',
    readsText: true,
    before: (page) => openTab(page, 'Explore'),
    steps: (page, { query }) => answerSeconds(page, searching(query), 0),
  },
  {
    name: 'Search again',
    readsText: true,
    steps: (page, { query }) => answerSeconds(page, searching(query), 1),
  },
  { name: 'Filter', steps: (page) => answerSeconds(page, FILTERING, 0) },
  {
    name: 'Themes',
    command: ({ path }) => ['themes', path, '--json'],
    steps: (page) => openTab(page, 'Themes').then(() => themesLearnt(page)),
  },
  ...TAG_METHODS.map(tagger),
  {
    name: 'Append a tenth more',
    before: (page) => openTab(page, 'Hot topics').then(() => topicsFound(page)),
    async steps(page, { newerPath }) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        fromMenu(page, 'Project', 'Add a newer file'),
      ]);
      await chooser.setFiles(newerPath);
      await page.getByRole('button', { name: 'Add to the open project' }).click();
      await page.getByText('documents added').waitFor();
      await topicsFound(page);
    },
  },
];
