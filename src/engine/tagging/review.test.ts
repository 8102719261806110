import { expect, test } from 'vitest';
import { stringColumn } from '../corpus/string-column';
import { verdictOn, withChanges, withVerdict } from './decisions';
import { entriesById, entriesInOrder, openConfidences, sureEnough } from './review';

const review = {
  count: 2,
  rows: Uint32Array.of(4, 9),
  ids: stringColumn(['__proto__', 'b']),
  tagNames: ['Red', 'Blue'],
  tags: Uint32Array.of(0, 1, 1, 0),
  confidences: Float32Array.of(0.75, 0.5, 0.875, 0.25),
};

test('accepting in bulk leaves out what is decided, and expects the mean confidence', () => {
  const open = (decisions) => openConfidences(review, entriesById(review), decisions);
  expect(sureEnough(open([]), 0.75)).toEqual({ places: [0, 2], precision: 0.8125 });
  const decisions = [
    { id: '__proto__', accepted: [], rejected: ['RED'] },
    { id: 'gone', accepted: ['Blue'], rejected: [] },
  ];
  expect(sureEnough(open(decisions), 0.5)).toEqual({ places: [1, 2], precision: 0.6875 });
  expect([...entriesInOrder(review, 'surest')]).toEqual([1, 0]);
});

test('a verdict replaces the last one, and an empty decision is not kept', () => {
  const rejected = withVerdict(
    withVerdict({ id: 'a', accepted: [], rejected: [] }, 'Red', 'accepted'),
    'red',
    'rejected',
  );
  expect([rejected.accepted, verdictOn(rejected, 'Ｒed')]).toEqual([[], 'rejected']);
  expect(withChanges([rejected], [withVerdict(rejected, 'Red')]).size).toBe(0);
});
