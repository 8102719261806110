import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutBand } from './band-layout';

test('a label starts with its bar, unless it would leave the chart', () => {
  const spans = [
    [0, 100],
    [200, 210],
    [380, 400],
  ].map(([from, to]) => ({ from, to, labelWidth: 50 }));
  expect(layOutBand(spans, 400, 2).map(({ lane, labelAt }) => [lane, labelAt])).toEqual([
    [0, 0],
    [0, 200],
    [0, 350],
  ]);
});

test('bars and labels stay in the chart, and never overlap others', () => {
  const span = fc
    .tuple(fc.nat(399), fc.nat(150), fc.nat(300))
    .map(([from, length, labelWidth]) => ({ from, to: Math.min(400, from + 1 + length), labelWidth }));
  fc.assert(
    fc.property(fc.array(span, { maxLength: 40, size: 'max' }), (spans) => {
      const boxes = layOutBand(spans, 400, 6).map(({ lane, lanes, labelAt, labelRoom }, at) => ({
        top: lane,
        bottom: lane + lanes,
        left: Math.min(spans[at].from, labelAt),
        right: Math.max(spans[at].to, labelAt + labelRoom),
      }));
      for (const box of boxes) {
        expect(box.left >= 0 && box.right <= 400).toBe(true);
        expect(
          boxes.filter(
            ({ top, bottom, left, right }) =>
              top < box.bottom && box.top < bottom && left < box.right && box.left < right,
          ),
        ).toHaveLength(1);
      }
    }),
    { seed: 1 },
  );
});
