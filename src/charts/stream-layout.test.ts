import { expect, test } from 'vitest';
import { placeLabel, stackStream } from './stream-layout';

const bins = [0, 10, 20].map((start) => [start, start + 10]);
const layers = [
  [1, 0, 6],
  [3, 0, 2],
];
const edges = (band) => band.map(({ x, low, high }) => `${x}: ${low}-${high}`);

test('shares fill the height, reach both ends and pass over an empty bin', () => {
  const [, lower] = stackStream(layers, bins, 'share', (time) => time, 100);
  expect(edges(lower)).toEqual(['0: 25-100', '5: 25-100', '25: 75-100', '30: 75-100']);
});

test('counts stand about the middle', () => {
  const [upper] = stackStream(layers, bins, 'count', (time) => time, 100);
  expect(edges(upper).slice(1, 4)).toEqual(['5: 25-37.5', '15: 50-50', '25: 0-75']);
});

test('a label lies level where it can, follows a steep band, and stays out of a thin one', () => {
  const band = (slope, thickness) =>
    Array.from({ length: 30 }, (_, at) => ({
      x: 10 * at,
      low: 10 * at * slope,
      high: 10 * at * slope + thickness,
    }));
  expect(placeLabel(band(0, 20), 80)).toMatchObject({ y: 10, angle: 0 });
  expect(placeLabel(band(0.45, 16), 80).angle).toBe(24);
  expect(placeLabel(band(0, 8), 80)).toBeUndefined();
});
