import { execSync } from 'node:child_process';
import { chromiumOnPath } from './browser';

if (!chromiumOnPath) execSync('npx playwright install chromium', { stdio: 'inherit' });
