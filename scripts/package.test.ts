import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../src/testing/command-line';

test('installed from its tarball in an empty folder, hibana serves the dashboard and finds topics', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hibana-package-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (program, words, cwd) =>
    execFileSync(program, words, { cwd, encoding: 'utf8', shell: process.platform === 'win32' });
  const tarball = run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder])
    .trim()
    .split('\n')
    .at(-1);
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', '--offline', `./${tarball}`], folder);

  const sample = 'node_modules/hibana/dist/app/generated/help-desk.jsonl.gz';
  const { topics } = JSON.parse(
    run('npx', ['--no', 'hibana', 'topics', sample, '--count', '5', '--json'], folder),
  );
  expect(topics).toHaveLength(5);

  const { address, stop } = await serve(join(folder, 'node_modules/hibana/dist/cli/hibana.js'));
  onTestFinished(stop);
  expect(await (await fetch(address)).text()).toContain('<title>Hibana</title>');
}, 180_000);
