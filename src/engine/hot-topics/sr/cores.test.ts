import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../numbers/random';
import { offsetsOf } from '../../numbers/sparse-rows';
import { coresOf } from './cores';

type Edge = [source: number, target: number, weight?: number];

function matrixOf(edges: Edge[]) {
  const size = Math.max(0, ...edges.flatMap(([a, b]) => [a + 1, b + 1]));
  const matrix = Array.from({ length: size }, () => Array<number>(size).fill(0));
  for (const [a, b, weight = 1] of edges) matrix[a][b] = matrix[b][a] = Math.fround(weight);
  return matrix;
}

function networkOf(edges: Edge[]) {
  const matrix = matrixOf(edges);
  const rows = matrix.map((row) => [...row.keys()].filter((other) => row[other] > 0));
  return {
    offsets: offsetsOf(rows.map((row) => row.length)),
    indices: Uint32Array.from(rows.flat()),
    values: Float32Array.from(matrix.flat().filter((weight) => weight > 0)),
  };
}

const cores = (edges: Edge[]) =>
  Array.from(coresOf(networkOf(edges)), ({ nodes, density }) => ({
    nodes: Array.from(nodes.toSorted()),
    density,
  }));
const clique = (...nodes: number[]) => nodes.flatMap((a, at) => nodes.slice(at + 1).map((b): Edge => [a, b]));

test('cores overlap where two cliques share a node', () => {
  expect(cores([...clique(0, 1, 2, 3, 4), ...clique(4, 5, 6)])).toEqual([
    { nodes: [0, 1, 2, 3, 4], density: 10 / 5 },
    { nodes: [4, 5, 6], density: 3 / 3 },
  ]);
});

test('G(k) follows the ranking past the cut', () => {
  const [core] = coresOf(networkOf([...clique(0, 1, 2, 3), [3, 4]]));
  expect(core.densities(10)).toEqual([0, 1 / 2, 3 / 3, 6 / 4, 7 / 5]);
});

test('a star, on which power iteration oscillates, is one core', () => {
  expect(
    cores([
      [0, 1],
      [0, 2],
      [0, 3],
    ]),
  ).toEqual([{ nodes: [0, 1, 2, 3], density: 3 / 4 }]);
});

test('equal pieces stay apart, also when a core has just parted them', () => {
  const hub = clique(...Array.from({ length: 3 }, (_, node) => node)).map(([a, b]): Edge => [a, b, 50]);
  const wings = [...clique(0, 3, 4, 5, 6, 7), ...clique(1, 8, 9, 10, 11, 12)];
  expect(
    cores([...hub, ...wings])
      .map(({ nodes }) => nodes.join())
      .toSorted(),
  ).toEqual(['0,1,2', '0,3,4,5,6,7', '1,8,9,10,11,12']);
});

test('a long chain, whose eigenvalues crowd together, is one core', () => {
  const chain = Array.from({ length: 799 }, (_, node): Edge => [node, node + 1]);
  expect(cores(chain).map(({ nodes }) => nodes.length)).toEqual([800]);
});

test('no links give no cores', () => expect(cores([])).toEqual([]));

/** The paper's steps on a dense matrix. Squaring A + I again and again is power iteration, taken very far. */
function slowCores(edges: Edge[]) {
  const matrix = matrixOf(edges);
  const found = [];
  while (matrix.flat().some(Boolean)) {
    let power = matrix.map((row, i) => row.map((weight, j) => weight + +(i === j)));
    for (let round = 0; round < 30; round++) {
      const square = power.map((a) => power.map((b) => a.reduce((sum, value, at) => sum + value * b[at], 0)));
      const largest = Math.max(...square.flat());
      power = square.map((row) => row.map((value) => value / largest));
    }
    const vector = power.map((row) => row.reduce((sum, value) => sum + value));
    const ranking = [...vector.keys()]
      .filter((node) => vector[node] > 0)
      .toSorted((a, b) => vector[b] - vector[a]);
    const densities = ranking.map((_, at) => {
      const first = ranking.slice(0, at + 1);
      return (
        first.flatMap((a) => first.map((b) => matrix[a][b])).reduce((sum, weight) => sum + weight) /
        2 /
        first.length
      );
    });
    const nodes = ranking.slice(0, densities.indexOf(Math.max(...densities)) + 1);
    for (const a of nodes) for (const b of nodes) matrix[a][b] = 0;
    found.push({
      nodes: nodes.toSorted((a, b) => a - b),
      density: expect.closeTo(Math.max(...densities), 6),
    });
  }
  return found;
}

test('gives the cores of the slow, obvious method, to the last', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 20 }),
      fc.integer({ min: 5, max: 60 }),
      fc.nat(),
      (size, percent, seed) => {
        const random = seededRandom(seed);
        const edges = clique(...Array(size).keys())
          .filter(() => 100 * random() < percent)
          .map(([a, b]): Edge => [a, b, 0.02 + random() ** 3]);
        expect(cores(edges)).toEqual(slowCores(edges));
      },
    ),
    { seed: 1, numRuns: 60 },
  ));
