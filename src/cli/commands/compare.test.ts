import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { METHODS } from '../../engine/hot-topics/detector-list';
import { hibana } from '../../testing/command-line';

const folder = mkdtempSync(join(tmpdir(), 'hibana-compare-'));
const stream = join(folder, 'stream.jsonl');
let made;

beforeAll(() => {
  made = hibana('synth --state 3 --topics 6 --period 20 --documents 600 --length 30'.split(' ')).stdout;
  writeFileSync(stream, made);
});
afterAll(() => rmSync(folder, { recursive: true }));

test('a synthetic stream reads back as it was written', () => {
  const documents = made
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(documents).toHaveLength(600);
  expect(new Set(documents.flatMap(({ topics }) => topics)).size).toBe(6);
  expect(documents[0].text.split(' ')).toHaveLength(30);
  expect(hibana(['read', stream]).stdout).toBe(made);
});

test('every method is scored from L to 10L, and recovers planted topics', () => {
  const { methods } = JSON.parse(hibana(['compare', stream, '--json']).stdout);
  expect(methods.map(({ method }) => method)).toEqual(METHODS);
  for (const { curve, area, matches } of methods) {
    expect([curve[0].k, curve.at(-1).k, matches.length]).toEqual([6, 60, 6]);
    // A topic that held every document would score 20.
    expect(area).toBeGreaterThan(35);
  }
});

test('one method runs under two settings', () => {
  const words = ['compare', stream, '--json', '--tau', '0.1', '--method', 'sr,sr:tau=0.95'];
  const { methods } = JSON.parse(hibana(words).stdout);
  expect(methods.map(({ method, area }) => [method, area > 0])).toEqual([
    ['sr', true],
    ['sr:tau=0.95', false],
  ]);
});

test('without true topics, it says so and matches the methods', () => {
  const { stdout, stderr } = hibana([
    'compare',
    stream,
    '--json',
    '--topics-column',
    'none',
    '--method',
    'kleinberg,fisher',
  ]);
  expect(stderr).toContain('no true topics');
  const { methods, pairs } = JSON.parse(stdout);
  const [one, other] = pairs.at(-1).topics.map(({ rank }, list) => methods[list].topics[rank - 1].documents);
  expect(one.filter((id) => other.includes(id))).toHaveLength(pairs.at(-1).shared);
});

test.each([
  [['compare', stream, '--method', 'leiden'], 'The methods are'],
  [['compare', stream, '--method', 'sr:tau=2'], 'Give auto, paper'],
  [['compare', stream, '--method', 'sr:speed=2'], 'The settings are'],
  [['compare', stream, '--method', 'fisher:tau=0.1'], 'Only SR'],
  [['synth', '--from', stream], 'Pass --topics 6'],
  [['synth', '--from', stream, '--topics-column', 'none'], 'neither true topics nor tags'],
  [['synth', '--overlap', '50'], 'cannot overlap'],
])('refusal %# names its cure', (words, message) => {
  expect(hibana(words)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});
