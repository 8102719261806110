// The method is set out in docs/multiscale.md.
import { neighbourLinks } from '../../network/neighbours/links';
import { timeDecay } from '../../network/neighbours/nearest';
import nearest from '../../network/neighbours/nearest.task';
import { wordVectors } from '../../network/neighbours/word-vectors';
import { columnCounts, transpose } from '../../numbers/sparse-rows';
import { canShareMemory } from '../../runtime/shared-array';
import { shares, timed, type Context } from '../../runtime/task';
import { FALSE_DISCOVERY_RATE } from '../significance-level';
import type { Detector } from '../detector';
import eventCandidates, { type Candidates } from './event-candidates.task';
import { Chosen } from './chosen';
import { joinKin } from './kin';
import { pickTopics } from './picks';
import { poolOf } from './pool';
import { chanceLevel, shuffledSamples, significances, type Search } from './significance';
import { spanOf } from './span';
import type { Sample } from './words';

/**
 * The share of the whole period over which a link weakens by a factor of e.
 * One network keeps a long story whole, and the other tells its episodes apart.
 */
const MEMORIES = [0.3, 0.06];
const NEIGHBOURS = 15;
const REACH = 32;

async function candidatesOf(sample: Sample, context: Context): Promise<Candidates[]> {
  const { vectors, frequencies, steps } = sample;
  const decays = MEMORIES.map((memory) => timeDecay(steps[steps.length - 1] + 1, memory * spanOf(steps)));
  const uses = transpose(vectors, frequencies.length);
  const search = { vectors, uses, steps, decays, count: NEIGHBOURS, reach: REACH };
  const found = await context.spread(nearest, shares(search, context.threads));
  const networks = MEMORIES.map((_, at) => ({ ...sample, neighbours: found.map((lists) => lists[at]) }));
  return context.spread(eventCandidates, networks);
}

async function searchIn(sample: Sample, context: Context): Promise<Search> {
  const size = sample.steps.length;
  const found = await timed(context, 'network', () => candidatesOf(sample, context));
  return { sample, topics: pickTopics(await poolOf(found, size, context), size) };
}

export const multiscale: Detector = {
  async *find(stream, { count, seed }, lent) {
    // Without shared memory, every thread costs a copy of the word vectors and of the candidates.
    const context = canShareMemory ? lent : { ...lent, threads: Math.min(lent.threads, MEMORIES.length) };
    const { size, steps } = stream;
    const { counts, frequencies } = stream.verbatim ? stream : joinKin(stream.counts, stream.spellings);
    const vectors = wordVectors(counts, { size, frequencies });
    const sample = { vectors, frequencies: columnCounts(vectors, stream.termCount), steps };
    const real = await searchIn(sample, context);
    const shuffled: Search[] = [];
    for (const one of shuffledSamples(sample, seed)) shuffled.push(await searchIn(one, context));
    const tested = await timed(context, 'significance', () =>
      significances(real, chanceLevel(shuffled, size)),
    );
    const topics = real.topics.map((rows, at) => ({ rows, significance: tested[at] }));
    const significant = topics.filter(({ significance }) => significance.q <= FALSE_DISCOVERY_RATE);
    const others = topics.filter(({ significance }) => significance.q > FALSE_DISCOVERY_RATE);
    const listed = new Chosen(size);
    for (const topic of count === undefined ? significant : [...significant, ...others]) {
      yield { ...topic, parent: listed.parentOf(topic.rows) };
      listed.add(topic.rows);
    }
  },
  links: neighbourLinks,
};
