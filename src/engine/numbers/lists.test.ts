import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupByKey } from './lists';
import { rowCount, rowOf } from './sparse-rows';

test('groupByKey lists the places of each key, in rising order', () => {
  const count = 8;
  fc.assert(
    fc.property(fc.array(fc.nat(count - 1), { maxLength: 40 }), (keys) => {
      const groups = groupByKey(Uint32Array.from(keys), count);
      expect(rowCount(groups)).toBe(count);
      for (let key = 0; key < count; key++)
        expect([...rowOf(groups, key)]).toEqual([...keys.keys()].filter((at) => keys[at] === key));
    }),
    { seed: 1 },
  );
});
