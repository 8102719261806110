import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { hibana } from '../../testing/command-line';

const folder = mkdtempSync(join(tmpdir(), 'hibana-topics-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name: string, lines: string[]) {
  writeFileSync(join(folder, name), lines.join('\n'));
  return join(folder, name);
}

const news = fileOf('news.csv', [
  'id,date,text',
  'a,2024-01-01,Council opens library',
  'b,2024-03-01,Flood closes river bridge',
  'c,2024-03-02,River flood damages bridge',
  'd,2024-03-03,Bridge reopens as river flood ends',
  'e,2024-07-01,Bakery wins prize',
  'f,2024-12-31,Choir sings carols',
]);

test('topics prints ids, dates and the seconds of each stage', () => {
  const { topics, seconds } = JSON.parse(hibana(['topics', news, '--method', 'sr', '--json']).stdout);
  expect(topics).toMatchObject([{ start: '2024-03-01', end: '2024-03-03' }]);
  expect(topics[0].documents.toSorted()).toEqual(['b', 'c', 'd']);
  expect(Object.keys(seconds)).toEqual(['read', 'text', 'network', 'search', 'describe']);
});

test.each([
  [['--tau', 'paper'], /τ = 0.618.*lower --tau/],
  [['--alike', '0.9', '--apart', '0'], /τ = 0.9\./],
  [['--tau', '1'], /not including 1/],
  [['--tau', '0.1', '--method', 'fisher'], /Only SR has a τ/],
])('topics refuses %j with its cause', (flags, message) => {
  expect(hibana(['topics', news, ...flags])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('cores prints nodes and densities', () => {
  const edges = fileOf('edges.txt', ['a b 3', 'b c 3', 'c a 3', 'c d 0.2']);
  const { cores } = JSON.parse(hibana(['cores', edges, '--json']).stdout);
  expect(cores.map(({ nodes, density }) => [nodes.toSorted().join(), density])).toEqual([
    ['a,b,c', 3],
    ['c,d', 0.1],
  ]);
});
