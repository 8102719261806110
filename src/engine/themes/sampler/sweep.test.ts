import { expect, test } from 'vitest';
import { inlineContext } from '../../../testing/context';
import { tokensOf } from '../../../testing/themes';
import { seededRandom } from '../../numbers/random';
import { shares } from '../../runtime/task';
import { newMachine, setAlphas } from './kernel';
import { planSeating } from './plan';
import { readDocumentCounts } from './read-counts';
import { mergeTotals } from './rounds';
import { seatTokens } from './seat';
import sweep from './sweep.task';

const random = seededRandom(4);
const drawn = (length, terms) => Array.from({ length }, () => Math.floor(terms * random() ** 2));
const data = {
  words: tokensOf(Array.from({ length: 1500 }, (_, at) => drawn(at % 20, 300))),
  tags: tokensOf(Array.from({ length: 1500 }, (_, at) => drawn(at % 3, 9))),
};

async function countsAfterSweeps({
  corpus = data,
  themes = 13,
  threads = 3,
  lanes = 1,
  tallies = true,
  path,
}) {
  const seating = planSeating(corpus, { themes, threads, beta: 0.1, tagBeta: 0.1 }, path);
  const { plan } = seating;
  if (!tallies) for (const part of plan.parts) part.talliedBatches = 0;
  const run = { machine: newMachine(plan.bytes, false), plan, gamma: 0, fitsCurves: false };
  seatTokens(run.machine, seating, 1);
  mergeTotals(run);
  for (const desk of plan.parts.flatMap(({ desks }) => desks))
    setAlphas(run.machine, desk, Array(themes).fill(0.1));
  await inlineContext(lanes).spread(sweep, shares({ run, sweeps: 4 }, lanes));
  return readDocumentCounts(run.machine, seating, plan.kinds);
}

test.each(['dense', 'sparse'])('tallies and trades leave the %s chain as it is', async (path) => {
  const plain = await countsAfterSweeps({ path, tallies: false });
  expect(await countsAfterSweeps({ path })).toEqual(plain);
  // The first lane runs alone here, so it is always ahead and keeps trading.
  expect(await countsAfterSweeps({ path, lanes: 3 })).toEqual(plain);
});

test('a document with more tokens than a tally can count is sampled as any other', async () => {
  const settings = {
    corpus: { words: tokensOf([drawn(140_000, 50), drawn(40, 50)]) },
    themes: 2,
    threads: 1,
  };
  expect(await countsAfterSweeps(settings)).toEqual(await countsAfterSweeps({ ...settings, tallies: false }));
});
