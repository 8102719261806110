// The method is set out in docs/multiscale.md.
import { neighbourLinks } from '../../network/neighbours/links';
import { wordVectors } from '../../network/neighbours/word-vectors';
import { columnCounts } from '../../numbers/sparse-rows';
import { timed, type Context } from '../../runtime/task';
import { FALSE_DISCOVERY_RATE } from '../significance-level';
import type { Detector } from '../detector';
import eventCandidates from './event-candidates.task';
import { Chosen } from './chosen';
import { joinKin } from './kin';
import { pickTopics } from './picks';
import { poolOf } from './pool';
import { chanceLevel, shuffledSamples, significances, type Search } from './significance';
import type { Sample } from './words';

/** One network keeps a long story whole, and the other tells its episodes apart. */
const LONG_MEMORY = 0.3;
const SHORT_MEMORY = 0.06;

async function searchAll(samples: Sample[], context: Context): Promise<Search[]> {
  const memories = [LONG_MEMORY, SHORT_MEMORY];
  const inputs = samples.flatMap((sample) => memories.map((memory) => ({ ...sample, memory })));
  const found = await timed(context, 'network', () => context.spread(eventCandidates, inputs));
  return samples.map((sample) => {
    const size = sample.steps.length;
    return { sample, topics: pickTopics(poolOf(found.splice(0, memories.length), size), size) };
  });
}

export const multiscale: Detector = {
  async *find(stream, { count, seed }, context) {
    const { size, steps } = stream;
    const { counts, frequencies } = stream.verbatim ? stream : joinKin(stream.counts, stream.spellings);
    const vectors = wordVectors(counts, { size, frequencies });
    const sample = { vectors, frequencies: columnCounts(vectors, stream.termCount), steps };
    const [real, ...shuffled] = await searchAll([sample, ...shuffledSamples(sample, seed)], context);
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
