import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser'];

/** Unset, Playwright uses its own. */
export const chromiumOnPath: string | undefined = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find(existsSync);

export const launchOptions: LaunchOptions = {
  executablePath: chromiumOnPath,
  args: ['--disable-gpu', '--disable-quic'],
};
