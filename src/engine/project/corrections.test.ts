import fc from 'fast-check';
import { expect, test } from 'vitest';
import { corpusOf } from '../corpus/corpus';
import { applyCorrections } from './apply-corrections';
import { anchored, track } from './continuity';
import { afterStep, wordSettings } from './corrections';

const corpus = corpusOf(
  Array.from({ length: 12 }, (_, time) => ({ time, text: time % 2 ? 'odd storms' : 'even calm' })),
);
const topic = (id, documents, parent?) => ({
  id,
  label: id,
  start: 0,
  end: 0,
  words: [],
  documents: Uint32Array.from(documents),
  parent,
});
const FOUND = track(
  [topic('a', [0, 1, 2, 3]), topic('b', [3, 4, 5]), topic('c', [4], 'b'), topic('d', [8, 9])],
  { size: 12 },
  { anchors: [] },
);
const EMPTY = { done: [], undone: [] };

const after = (...steps) => applyCorrections(FOUND, steps.reduce(afterStep, EMPTY), corpus);
const members = ({ topics }) =>
  Object.fromEntries(topics.map(({ id, documents }) => [id, Array.from(documents.toSorted())]));

test('a merge joins documents, notes and parts, at the higher rank', () => {
  const merged = after(
    { kind: 'note', topic: 'b', note: 'first' },
    { kind: 'note', topic: 'd', note: 'second' },
    { kind: 'rename', topic: 'b', name: 'Named' },
    { kind: 'merge', topic: 'b', into: 'd' },
  );
  expect(members(merged)).toEqual({ a: [0, 1, 2, 3], d: [3, 4, 5, 8, 9], c: [4] });
  expect(merged.topics[1]).toMatchObject({ id: 'd', name: 'Named', note: 'second\n\nfirst' });
  expect(merged.topics[2].parent).toBe('d');
});

test('a split by date or by word makes a topic that can be corrected in turn', () => {
  expect(members(after({ kind: 'split', topic: 'a', part: 'p', by: { from: 3 } }))).toMatchObject({
    a: [0, 1, 2],
    p: [3],
  });
  const split = after(
    { kind: 'split', topic: 'a', part: 'p', by: { word: 'Storm' } },
    { kind: 'move', topic: 'p', document: 11, inside: true },
    { kind: 'move', topic: 'a', document: 0, inside: false },
  );
  expect(members(split)).toMatchObject({ a: [2], p: [1, 3, 11] });
});

test('a correction whose topic is gone is kept as an orphan, and one can be withdrawn alone', () => {
  const { topics, orphans } = after(
    { kind: 'pin', topic: 'a', on: true },
    { kind: 'rename', topic: 'gone', name: 'X' },
    { kind: 'hide', topic: 'a', on: true },
    { kind: 'withdraw', place: 0 },
  );
  expect(orphans).toEqual([1]);
  expect(topics[0].pinned).toBeUndefined();
  expect(topics[0].hidden).toBe(true);
});

test('any corrections, undone, give back the start, and redone give back the end', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 'p', 'gone');
  const kind = fc.constantFrom;
  const step = fc.oneof(
    fc.record({ kind: kind('rename'), topic: id, name: fc.string() }),
    fc.record({ kind: kind('note'), topic: id, note: fc.string() }),
    fc.record({ kind: kind('pin', 'hide'), topic: id, on: fc.boolean() }),
    fc.record({ kind: kind('merge'), topic: id, into: id }),
    fc.record({
      kind: kind('split'),
      topic: id,
      part: kind('p'),
      by: fc.oneof(fc.record({ from: fc.nat(12) }), kind({ word: 'calm' })),
    }),
    fc.record({ kind: kind('move'), topic: id, document: fc.nat(11), inside: fc.boolean() }),
    fc.record({ kind: kind('ignore', 'synonyms', 'phrase'), words: kind(['odd', 'even']) }),
    fc.record({ kind: kind('withdraw'), place: fc.nat(5) }),
    kind('undo', 'redo'),
  );
  const seen = (history) =>
    structuredClone([applyCorrections(FOUND, history, corpus), wordSettings(history)]);
  const start = seen(EMPTY);
  fc.assert(
    fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
      const history = steps.reduce(afterStep, EMPTY);
      const end = seen(history);
      const undone = history.done.reduce((state) => afterStep(state, 'undo'), history);
      expect(seen(undone)).toEqual(start);
      expect(seen(history.done.reduce((state) => afterStep(state, 'redo'), undone))).toEqual(end);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a topic that grows with new data keeps its id and colour, and a new one is marked', () => {
  const before = { scope: { size: 12 }, topics: FOUND };
  const grown = topic('y', [8, 9, 12, 13, 14, 15, 16, 17, 18]);
  const [fresh, continued] = track(
    [topic('a', [19, 20]), grown],
    { size: 21 },
    { anchors: [], search: before },
  );
  expect(continued).toMatchObject({ id: 'd', colour: FOUND[3].colour, isNew: false });
  expect(fresh.isNew).toBe(true);
  expect(fresh.id).not.toBe('a');
});

test('a corrected topic is found again after a search that lacked it, and within a subset', () => {
  const anchors = anchored([], { scope: { size: 12 }, topics: FOUND }, ['a']);
  const without = { scope: { size: 12 }, topics: track([topic('x', [8, 9])], { size: 12 }, { anchors }) };
  const subset = { size: 12, members: Uint32Array.of(0, 1, 8, 9) };
  expect(track([topic('z', [0, 1])], subset, { anchors, search: without })[0].id).toBe('a');
});

test('merging a part into another whole leaves that whole a whole', () => {
  const { topics } = after({ kind: 'merge', topic: 'c', into: 'd' });
  expect(topics.map(({ id, parent }) => [id, parent])).toEqual([
    ['a', undefined],
    ['b', undefined],
    ['d', undefined],
  ]);
});

test('a few old documents in a large new topic do not take a name', () => {
  const range = (from, length) => Array.from({ length }, (_, at) => from + at);
  const search = {
    scope: { size: 10 },
    topics: track([topic('old', range(0, 10))], { size: 10 }, { anchors: [] }),
  };
  expect(track([topic('new', range(7, 503))], { size: 510 }, { anchors: [search], search })[0].id).toBe(
    'new',
  );
});
