import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logUpperTail } from './hypergeometric';

// scipy.stats.hypergeom.logsf(hits - 1, total, marked, drawn)
const SCIPY = [
  [1, 1, 1, 2, -0.6931471805599447],
  [3, 4, 4, 8, -1.4152818979931443],
  [2, 5, 2, 3241, -13.17123353837087],
  [5, 5, 5, 108804, -53.19893323467113],
  [12, 40, 30, 3241, -36.42173949642978],
  [30, 300, 900, 12404, -3.089943335692432],
  [150, 400, 500, 12404, -251.5897589227569],
  [158, 170, 180, 5000, -592.241823183437],
  [330, 900, 1000, 13729, -363.8766160982996],
  [1000, 2000, 1500, 13729, -1286.3453963085901],
  [73, 300, 3000, 12404, -0.6958555683018721],
  [72, 300, 3000, 12404, -0.5923729411143965],
  [50, 300, 3000, 12404, -0.0005430787252718818],
  [10, 300, 3000, 12404, -6.200160599836966e-25],
  [1, 300, 3000, 12404, -2.5987086501442774e-37],
  [1, 2, 3, 10000, -7.418680917746569],
  [1, 40, 900, 3241, -2.03385177465097e-6],
  [95, 99, 95, 100, -2.9957322735539895],
  [2700, 5000, 6000, 12404, -56.24644272353102],
  [60, 2000, 3000, 108804, -1.3103147498896053],
];

test.each(SCIPY)(
  'agrees with SciPy on %i of %i, with %i marked of %i',
  (hits, drawn, marked, total, expected) => {
    expect(Math.abs(logUpperTail(hits, drawn, marked, total) / expected - 1)).toBeLessThan(1e-9);
  },
);

function choose(n: number, k: number) {
  let ways = k < 0 || k > n ? 0n : 1n;
  for (let at = 0; at < k; at++) ways = (ways * BigInt(n - at)) / BigInt(at + 1);
  return ways;
}

test('agrees with counting in whole numbers, at the edges too', () => {
  const tables = fc
    .integer({ min: 1, max: 150 })
    .chain((total) => fc.tuple(fc.nat(total), fc.nat(total), fc.nat(total), fc.constant(total)));
  fc.assert(
    fc.property(tables, ([hits, drawn, marked, total]) => {
      let ways = 0n;
      for (let at = hits; at <= drawn; at++) ways += choose(marked, at) * choose(total - marked, drawn - at);
      const all = choose(total, drawn);
      const expected =
        2n * ways > all ? Math.log1p(Number(ways - all) / Number(all)) : Math.log(Number(ways) / Number(all));
      const tail = logUpperTail(hits, drawn, marked, total);
      expect(tail === expected || Math.abs(tail / expected - 1) < 1e-11).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
