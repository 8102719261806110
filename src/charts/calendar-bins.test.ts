import { expect, test } from 'vitest';
import { seriesOf } from '../engine/summaries/series';
import { binValues, calendarBins } from './calendar-bins';

const at = (iso) => Date.parse(iso);
const days = { precision: 'day', grain: 3_600_000 };
const year = [at('2024-01-01'), at('2025-01-01')];

test('bins are whole calendar units, as fine as the width allows', () => {
  expect(calendarBins(days, year, 1400).ranges).toHaveLength(366);
  expect(calendarBins(days, year, 600).size).toBe('week');
  expect(calendarBins(days, year, 100).ranges[1]).toEqual([at('2024-02-01'), at('2024-03-01')]);
});

test('bins are never finer than the dates', () => {
  expect(calendarBins({ ...days, precision: 'year' }, year, 5000).ranges).toEqual([year]);
});

test("a share is of the bin's own documents", () => {
  const times = Float64Array.from(['2024-01-05', '2024-01-31', '2024-02-01'], at);
  const topic = seriesOf(times, days.grain, Uint32Array.of(1, 2));
  const shares = binValues(topic, calendarBins(days, year, 100), 'share', seriesOf(times, days.grain));
  expect(shares.slice(0, 3)).toEqual([0.5, 1, 0]);
});
