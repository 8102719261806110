import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from './heap';

test('pops what a sorted list would', () =>
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(30), { freq: 3 }), { size: 'medium' }), (moves) => {
      const heap = new Heap<number>((a, b) => a - b);
      const list: number[] = [];
      for (const move of moves) {
        if (move === null) expect(heap.pop()).toBe(list.sort((a, b) => a - b).shift());
        else {
          heap.push(move);
          list.push(move);
        }
      }
    }),
    { seed: 1 },
  ));
