import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countWithin, seriesOf } from './series';

test('a series counts any range on its grain as a plain filter does', () => {
  const moment = fc.integer({ min: -300, max: 300 });
  fc.assert(
    fc.property(fc.array(moment), moment, fc.nat(40), (times, from, length) => {
      const start = 10 * Math.floor(from / 10);
      const end = start + 10 * length;
      const counted = countWithin(seriesOf(Float64Array.from(times), 10), [start, end]);
      expect(counted).toBe(times.filter((time) => time >= start && time < end).length);
    }),
    { seed: 1 },
  );
});
