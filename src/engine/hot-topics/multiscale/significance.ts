// Benjamini and Hochberg, "Controlling the false discovery rate", with the false findings counted on shuffled dates.
import { seededRandom, shuffle } from '../../numbers/random';
import { everyIndex, selectRows, type SparseRows } from '../../numbers/sparse-rows';
import type { Context } from '../../runtime/task';
import { bestInterval } from '../bursts/best-interval';
import { rankWords } from '../bursts/detectors';
import { kleinbergMeasure } from '../bursts/kleinberg';
import { occurrenceReader } from '../bursts/word-bursts.task';
import type { Significance } from '../detector';
import { periodOf } from '../period';
import type { Stream } from '../stream';
import { rowsBefore } from './volume';
import { wordSurveyor } from './words';

/** A topic may rest on any of this many of its most typical words. */
const KEYWORDS = 5;
/** Rarer words can carry no topic, so they are left out of the search on both sides. */
const FEWEST_USES = 3;
/** How many of the strongest chance bursts are looked at. */
const CHANCE_BURSTS = 32;

/** A word's burst within one topic. */
interface KeywordBurst {
  term: number;
  score: number;
}

/**
 * The burst score that one word is expected to pass by chance. Scores are log likelihood ratios, so
 * with each further unit e times fewer words pass; the i-th best of a shuffled stream then lies log i lower.
 */
async function chanceLevel(stream: Stream, seed: number, context: Context): Promise<number> {
  const counts = selectRows(stream.counts, shuffle(everyIndex(stream.size), seededRandom(seed)));
  const frequencies = stream.frequencies.map((uses) => (uses < FEWEST_USES ? 0 : uses));
  const bursts = await rankWords({ ...stream, counts, frequencies }, 'kleinberg', CHANCE_BURSTS, context);
  return (
    bursts.reduce((sum, { score }, rank) => sum + score + Math.log(rank + 1), 0) / Math.max(bursts.length, 1)
  );
}

function holds({ offsets, indices }: SparseRows, row: number, term: number): boolean {
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) if (indices[at] === term) return true;
  return false;
}

/** Gives a function for the strongest burst of a topic's keywords, counting only their uses in the topic. */
function keywordSearcher({ counts, frequencies, steps, size }: Stream): (rows: Uint32Array) => KeywordBurst {
  const survey = wordSurveyor({ terms: counts, frequencies });
  const measureOf = kleinbergMeasure(size);
  const occurrencesOf = occurrenceReader(steps);
  return (rows) => {
    const words: KeywordBurst[] = [];
    survey(rows, (term, hits, evidence) => {
      if (hits >= FEWEST_USES) words.push({ term, score: Math.fround(evidence) });
    });
    let best = { term: -1, score: 0 };
    for (const { term } of words.toSorted((a, b) => b.score - a.score).slice(0, KEYWORDS)) {
      const uses = occurrencesOf(rows.filter((row) => holds(counts, row, term)));
      const burst = bestInterval(uses, measureOf(frequencies[term]), best.score);
      if (burst) best = { term, score: Math.fround(burst.score) };
    }
    return best;
  };
}

/** Topics that rest on one word are one discovery. */
function falseDiscoveryRates(bursts: KeywordBurst[], chance: number): Float32Array {
  const strongestFirst = everyIndex(bursts.length).sort((a, b) => bursts[b].score - bursts[a].score || a - b);
  const rates = new Float32Array(bursts.length);
  const discoveries = new Set<number>();
  for (const topic of strongestFirst)
    rates[topic] = Math.exp(chance - bursts[topic].score) / discoveries.add(bursts[topic].term).size;
  let lowest = 1;
  for (const topic of strongestFirst.toReversed()) rates[topic] = lowest = Math.min(lowest, rates[topic]);
  return rates;
}

export async function significances(
  stream: Stream,
  topics: Uint32Array[],
  seed: number,
  context: Context,
): Promise<Significance[]> {
  const { steps, size } = stream;
  const bursts = topics.map(keywordSearcher(stream));
  const rates = falseDiscoveryRates(bursts, await chanceLevel(stream, seed, context));
  const before = rowsBefore(steps);
  return topics.map((rows, topic) => {
    const [first, last] = periodOf(rows.map((row) => steps[row]));
    const share = (before[steps[rows[last]] + 1] - before[steps[rows[first]]]) / size;
    return { observed: last - first + 1, expected: rows.length * share, q: rates[topic] };
  });
}
