// Benjamini and Hochberg, "Controlling the false discovery rate", with the false findings counted on shuffled dates.
import { seededRandom, shuffle } from '../../numbers/random';
import { columnCounts, everyIndex, selectRows } from '../../numbers/sparse-rows';
import type { Significance } from '../detector';
import { Chosen } from './chosen';
import { flareMeter } from './flare';
import type { Sample } from './words';

/** The shuffled searches cover about this many rows: a small stream several times, a large one in part. */
const SHUFFLED_ROWS = 4000;
const MOST_SHUFFLES = 16;
/** How many of the strongest chance flares are looked at. */
const CHANCE_FLARES = 24;
/** With each this much of score, e times fewer topics reach it by chance. */
const TAIL = 1.25;
/** A topic far down the list needs a stronger flare: this much for each factor of e past the top. */
const RANK_COST = 2;
/** The top of the list is one topic for this many rows. */
const ROWS_A_TOP_TOPIC = 100;
/** A search of one topic has fewer chances than one of the stream: a part needs this much less for each factor of e. */
const ALLOWANCE = 0.7;

export interface Search {
  sample: Sample;
  /** Best first, each in rising order. */
  topics: Uint32Array[];
}

/** Samples of the stream whose texts have been dealt out afresh among its dates. */
export function shuffledSamples({ vectors, frequencies, steps }: Sample, seed: number): Sample[] {
  const random = seededRandom(seed);
  const size = Math.min(steps.length, SHUFFLED_ROWS);
  const drawRows = (): Uint32Array => shuffle(everyIndex(steps.length), random).slice(0, size);
  return Array.from({ length: Math.min(Math.floor(SHUFFLED_ROWS / size), MOST_SHUFFLES) }, () => {
    const drawn = selectRows(vectors, drawRows());
    return {
      vectors: drawn,
      frequencies: columnCounts(drawn, frequencies.length),
      steps: Int32Array.from(drawRows().sort(), (row) => steps[row]),
    };
  });
}

function handicapped(score: number, rank: number, { steps }: Sample): number {
  return Math.fround(score - RANK_COST * Math.log1p((ROWS_A_TOP_TOPIC * rank) / steps.length));
}

/** The score that one topic of a stream of `size` rows is expected to pass by chance. */
export function chanceLevel(shuffled: Search[], size: number): number {
  const searched = shuffled.reduce((rows, { sample }) => rows + sample.steps.length, 0);
  const strongest = shuffled
    .flatMap(({ sample, topics }) => {
      const flareOf = flareMeter(sample);
      return topics.map((rows, rank) => handicapped(flareOf(rows).score, rank, sample));
    })
    .filter((score) => score > -Infinity)
    .toSorted((a, b) => b - a)
    .slice(0, CHANCE_FLARES);
  // The i-th strongest lies about TAIL × log i under the level.
  const level = strongest.reduce(
    (sum, score, at) => sum + (score + TAIL * Math.log(at + 0.5)) / strongest.length,
    0,
  );
  return Math.fround(level + TAIL * Math.log(size / searched));
}

export function falseDiscoveryRates(scores: number[], chance: number): Float32Array {
  const strongestFirst = everyIndex(scores.length).sort((a, b) => scores[b] - scores[a] || a - b);
  const rates = new Float32Array(scores.length);
  for (let rank = scores.length, lowest = 1; rank > 0; rank--) {
    const topic = strongestFirst[rank - 1];
    lowest = Math.min(lowest, Math.exp((chance - scores[topic]) / TAIL) / rank);
    rates[topic] = lowest;
  }
  return rates;
}

export function significances({ sample, topics }: Search, chance: number): Significance[] {
  const flareOf = flareMeter(sample);
  const firm = new Chosen(sample.steps.length);
  const flares = topics.map((rows, rank) => {
    const parent = firm.parentOf(rows);
    const whole = parent === undefined ? undefined : firm.sets[parent];
    const flare = flareOf(rows, whole);
    const allowance = whole ? ALLOWANCE * Math.log(sample.steps.length / whole.length) : 0;
    const score = handicapped(Math.min(flare.score, flare.within + allowance), rank, sample);
    if (score > chance) firm.add(rows);
    return { ...flare, score };
  });
  const rates = falseDiscoveryRates(
    flares.map(({ score }) => score),
    chance,
  );
  return flares.map(({ observed, expected }, at) => ({ observed, expected, q: rates[at] }));
}
