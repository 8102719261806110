/** The positions nearest to `wanted` that keep their order, stand `gap` apart and lie from `least` to `most`. */
export function dodge(wanted: number[], gap: number, least: number, most: number): number[] {
  const order = [...wanted.keys()].toSorted((a, b) => wanted[a] - wanted[b]);
  // With the gaps taken out, this is a rising fit: neighbours that cross are pooled at their mean.
  const pools: { mean: number; size: number }[] = [];
  order.forEach((label, place) => {
    let pool = { mean: wanted[label] - place * gap, size: 1 };
    while (pools.length > 0 && pools.at(-1)!.mean > pool.mean) {
      const { mean, size } = pools.pop()!;
      pool = { mean: (mean * size + pool.mean * pool.size) / (size + pool.size), size: size + pool.size };
    }
    pools.push(pool);
  });
  const latest = most - (wanted.length - 1) * gap;
  const fitted = pools.flatMap(({ mean, size }) =>
    Array<number>(size).fill(Math.max(least, Math.min(latest, mean))),
  );
  return wanted.map((_, label) => fitted[order.indexOf(label)] + order.indexOf(label) * gap);
}
