import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineContext } from '../../../testing/context';
import { termsOf } from '../../../testing/terms';
import { DAY } from '../../corpus/clock';
import { corpusOf, type Precision } from '../../corpus/corpus';
import { seededRandom, shuffle } from '../../numbers/random';
import type { Finding } from '../detector';
import { defaultTopicSettings } from '../settings';
import { FALSE_DISCOVERY_RATE } from '../significance-level';
import { documentsOf, streamOf } from '../stream';
import { multiscale } from './detector';

interface Text {
  time: number;
  text: string;
  story: string;
}

const CHATTER = 'chatter';

/** Writes made-up texts: a few of a story's own twelve words among common ones. */
function writer(seed: number, length = 10) {
  const random = seededRandom(seed);
  const draw = (count: number) => Math.floor(count * random());
  const word = (prefix: string, number: number) =>
    `${prefix}${number.toString(20).replace(/\d/g, (digit) => 'klmnpqrtvx'[+digit])}z`;
  return (story: string, count: number, [first, last]: number[], whole?: string): Text[] =>
    Array.from({ length: count }, () => {
      const own = [story, whole ?? story].filter((name) => name !== CHATTER);
      const words = [
        ...own.flatMap((name) =>
          Array.from({ length: length / 4 + 1 }, () => word(name, draw(draw(12) + 1))),
        ),
        ...Array.from({ length }, () => word('q', draw(draw(150 * length) + 1))),
      ];
      return { time: (first + draw(last - first + 1)) * DAY, text: words.join(' '), story };
    });
}

async function find(texts: Text[], { count, seed = 1, threads = 1, precision = 'day' }: Options = {}) {
  const stream = streamOf(
    corpusOf(texts, { zoneMinutes: 0, precision }),
    await termsOf(texts.map(({ text }) => text)),
  );
  const topics: (Finding & { documents: Set<number> })[] = [];
  const settings = { ...defaultTopicSettings, count, seed };
  for await (const finding of multiscale.find(stream, settings, inlineContext(threads)))
    topics.push({ ...finding, documents: new Set(documentsOf(stream, finding.rows)) });
  return topics;
}

interface Options {
  count?: number;
  seed?: number;
  threads?: number;
  precision?: Precision;
}

function jaccard(one: Set<number>, other: Set<number>) {
  const shared = [...one].filter((document) => other.has(document)).length;
  return shared / (one.size + other.size - shared);
}

/** For each topic, the story that it matches closely, if any. */
async function storiesFound(texts: Text[], options?: Options) {
  const names = [...new Set(texts.map(({ story }) => story))];
  const documentsIn = (name: string) => new Set([...texts.keys()].filter((at) => texts[at].story === name));
  return (await find(texts, options)).map(({ documents }) =>
    names.find((name) => jaccard(documents, documentsIn(name)) > 0.7),
  );
}

const YEAR = [0, 364];

function mixedYear() {
  const write = writer(1);
  return [
    ...write(CHATTER, 900, YEAR),
    ...write('billing', 250, YEAR),
    ...write('quake', 200, [100, 112]),
    ...write('strike', 30, [200, 206]),
    ...write('comet', 7, [300, 302]),
  ];
}

/** The three events in order of size. At a false discovery rate of a tenth, one chance topic may follow. */
async function expectTheEvents(texts: Text[]) {
  expect((await storiesFound(texts)).slice(0, 3)).toEqual(['quake', 'strike', 'comet']);
  const rest = (await find(texts)).slice(3);
  expect(rest.length).toBeLessThanOrEqual(1);
  for (const { documents } of rest) expect(documents.size).toBeLessThan(8);
}

test('finds events of every size, the largest first, and not the steady subject', async () => {
  await expectTheEvents(mixedYear());
});

test('says how many documents would be usual', async () => {
  const texts = mixedYear();
  const { observed, expected, q } = (await find(texts))[1].significance!;
  const during = texts.filter(({ time }) => time >= 200 * DAY && time <= 206 * DAY).length;
  expect(Math.abs(observed - 30)).toBeLessThan(4);
  expect(expected / ((30 * during) / texts.length)).toBeCloseTo(1, 0);
  expect(q).toBeLessThan(1e-6);
});

test('finds next to nothing once dates are shuffled', async () => {
  const texts = mixedYear();
  const counts = [];
  for (const seed of [1, 2, 3, 4]) {
    const times = shuffle(
      texts.map(({ time }) => time),
      seededRandom(seed),
    );
    counts.push((await find(texts.map((text, at) => ({ ...text, time: times[at] })))).length);
  }
  expect(counts.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(2);
});

test('a busy day with the usual mix of words is not hot', async () => {
  const write = writer(2);
  const usual = (days: number[]) => [...write(CHATTER, 400, days), ...write('billing', 100, days)];
  expect(await find([...usual(YEAR), ...usual([180, 180])])).toEqual([]);
});

test('events that fill all of their days are hot', async () => {
  const write = writer(3);
  const names = ['quake', 'flood', 'fire', 'storm', 'haze'];
  const found = await storiesFound(names.flatMap((name, at) => write(name, 150, [40 * at, 40 * at + 6])));
  expect(found.slice(0, names.length)).toEqual(expect.arrayContaining(names));
  expect(found.length).toBeLessThanOrEqual(names.length + 1);
});

test('2,000 copies of one post are no event', async () => {
  const spam = Array.from({ length: 2000 }, () => ({
    time: 50 * DAY,
    text: 'win a free cruise',
    story: 'spam',
  }));
  await expectTheEvents([...mixedYear(), ...spam]);
});

test('a stray date decades away changes nothing', async () => {
  const stray = writer(4)(CHATTER, 1, [-19_000, -19_000]);
  await expectTheEvents([...mixedYear(), ...stray]);
});

test('a season comes before its storms, and holds them', async () => {
  const write = writer(5);
  const storms = ['anna', 'bert', 'cleo'].flatMap((name, at) =>
    write(name, 12, [200 + 7 * at, 202 + 7 * at], 'storm'),
  );
  const texts = [...storms, ...write(CHATTER, 900, YEAR)];
  const [season, ...parts] = await find(texts);
  expect(jaccard(season.documents, new Set(storms.keys()))).toBeGreaterThan(0.8);
  expect(parts.map(({ parent }) => parent)).toEqual([0, 0, 0]);
  expect(await storiesFound(texts)).toEqual(expect.arrayContaining(['anna', 'bert', 'cleo']));
});

test('finds an event among 20 documents', async () => {
  const flood = [
    'River floods the high street',
    'Flood closes the river bridge',
    'Boats rescue families from the flood',
    'River still rising as flood spreads',
    'Flood shelter opens at the school',
    'Bridge stays closed after the flood',
  ].map((text, at) => ({ time: (30 + (at >> 1)) * DAY, text, story: 'flood' }));
  expect(await storiesFound([...writer(6, 4)(CHATTER, 14, [0, 60]), ...flood])).toEqual(['flood']);
});

test('finds an event among long texts', async () => {
  const write = writer(7, 600);
  expect(await storiesFound([...write(CHATTER, 150, YEAR), ...write('flood', 12, [30, 36])])).toEqual([
    'flood',
  ]);
});

test('finds an event among yearly dates', async () => {
  const write = writer(8);
  const texts = [...write(CHATTER, 600, [0, 59]), ...write('war', 25, [14, 17])].map((text) => ({
    ...text,
    time: Date.UTC(1900 + text.time / DAY, 0),
  }));
  expect(await storiesFound(texts, { precision: 'year' })).toEqual(['war']);
});

test('a count goes on past the significant topics, the same on any number of threads', async () => {
  const significant = await find(mixedYear());
  const longer = await find(mixedYear(), { count: 50, threads: 3 });
  expect(longer.slice(0, significant.length)).toEqual(significant);
  expect(longer[significant.length].significance!.q).toBeGreaterThan(FALSE_DISCOVERY_RATE);
});

test('on any stream, no two topics are much alike, and a parent is an earlier, larger topic', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.integer({ min: 5, max: 80 }), fc.nat(40), async (seed, size, days) => {
      const write = writer(seed, 4);
      const texts = [...write(CHATTER, size, [0, days]), ...write('flood', size >> 1, [0, days >> 2])];
      const topics = await find(texts, { count: 1000 });
      topics.forEach(({ documents, rows, parent, significance }, rank) => {
        for (const other of topics.slice(0, rank))
          expect(jaccard(new Set(rows), new Set(other.rows))).toBeLessThanOrEqual(0.5);
        expect(significance!.q).toBeLessThanOrEqual(1);
        if (parent === undefined) return;
        expect(parent).toBeLessThan(rank);
        expect(topics[parent].documents.size).toBeGreaterThan(documents.size);
      });
    }),
    { seed: 1, numRuns: 15 },
  ));
