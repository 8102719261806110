import { expect, test } from 'vitest';
import { readTable } from '../../corpus/read-table';
import { rowOf } from '../../numbers/sparse-rows';
import type { EdgeColumns } from './columns';
import { edgeListOf } from './edge-list';

async function read(text: string, chosen?: Partial<EdgeColumns>) {
  const { names, links, unused } = edgeListOf(
    await readTable([{ name: 'links.txt', blob: new Blob([text]) }]),
    chosen,
  );
  const pairs = names.flatMap((name, node) =>
    Array.from(rowOf(links, node), (other, at) => [
      name,
      names[other],
      links.values[links.offsets[node] + at],
    ]),
  );
  const half = (isKept: (a: unknown, b: unknown) => boolean) =>
    pairs
      .filter(([a, b]) => isKept(a, b))
      .map(([a, b, weight]) => `${[a, b].map(String).sort().join('')}:${weight}`)
      .sort()
      .join(' ');
  expect(half((a, b) => a > b)).toBe(half((a, b) => a < b));
  return { links: half((a, b) => a < b), unused };
}

test.each([
  ['a header', 'source,target\na,b\nb,c\n', 'ab:1 bc:1'],
  ['no header', 'a,b\nb,c\n', 'ab:1 bc:1'],
  ['numbered ends as the header', 'node1,node2\na,b\nb,c\n', 'ab:1 bc:1'],
  ['numbers for nodes', '1 2\n2 3\n', '12:1 23:1'],
  ['an unfamiliar header over numbers', 'user,friend\n1,2\n2,3\n', '12:1 23:1'],
  ['weights without a header', 'a\tb\t2\nb\tc\t0.5\n', 'ab:2 bc:0.5'],
  ['an unfamiliar weight', 'caller,callee,calls\na,b,2\nb,c,3\n', 'ab:2 bc:3'],
  ['a time, which is no weight', 'source,target,timestamp\na,b,1700000000\nb,c,1700000050\n', 'ab:1 bc:1'],
  ['a kind, which is no weight', 'a,b,friend\nb,c,friend\n', 'ab:1 bc:1'],
  ["Gephi's columns", 'Id,Source,Target,Type,Weight\n0,a,b,Directed,2\n1,b,c,Directed,3\n', 'ab:2 bc:3'],
  ["pandas' row numbers", ',u,v\n0,a,b\n1,b,c\n', 'ab:1 bc:1'],
  ['decimal commas', 'from;to;weight\na;b;0,5\nb;c;1,25\n', 'ab:0.5 bc:1.25'],
  [
    "SNAP's comments",
    '# Undirected graph: x.txt\n# Nodes: 3 Edges: 2\n# FromNodeId\tToNodeId\n1\t2\n2\t3\n',
    '12:1 23:1',
  ],
  ['nodes that look like a header', 'title,text\nbody,text\n', 'bodytext:1 texttitle:1'],
  ['a header whose words are nodes too', 'from,to\nto,be\n', 'beto:1'],
  ['exponents without a header', 'a b 5e-1\nc d 2e3\n', 'ab:0.5 cd:2000'],
  ['hashtags', '#a,#b\n#b,#c\n', '#a#b:1 #b#c:1'],
  ['JSON', '[{"source":"a","target":"b","value":2},{"source":"b","target":"c","value":3}]', 'ab:2 bc:3'],
])('reads %s', async (_name, text, links) => expect((await read(text)).links).toBe(links));

test('a pair is one link however often and whichever way it is listed', async () => {
  expect(await read('source,target,weight\na,b,2\nb,a,3\na,b,2\nc,c,9\nb,c,1\nc,d,0\ne,,1\n')).toEqual({
    links: 'ab:3 bc:1',
    unused: { repeated: 2, selfLink: 1, zeroWeight: 1, incomplete: 1 },
  });
});

test.each(['-1', 'many', '', 'Infinity', '1e99', '"1,500"'])(
  'refuses the weight %j, unless weights are dropped',
  async (weight) => {
    const text = `source,target,weight\na,b,1\nb,c,${weight}\n`;
    await expect(read(text)).rejects.toMatchObject({ problem: { kind: 'edge-weight-unusable', row: 3 } });
    expect((await read(text, { weight: null })).links).toBe('ab:1 bc:1');
  },
);

test.each([
  ['edges-need-two-columns', 'a\nb\nc\n', {}],
  ['unknown-column', 'a,b\nb,c\n', { weight: 'size' }],
  ['no-edges', 'source,target\na,a\n', {}],
])('refuses: %s', (kind, text, chosen) =>
  expect(read(text, chosen)).rejects.toMatchObject({ problem: { kind } }),
);
