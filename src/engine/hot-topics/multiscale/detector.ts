// The method is set out in docs/multiscale.md.
import { neighbourLinks } from '../../network/neighbours/links';
import { wordVectors } from '../../network/neighbours/word-vectors';
import { columnCounts } from '../../numbers/sparse-rows';
import { timed } from '../../runtime/task';
import type { Detector } from '../detector';
import eventCandidates from './event-candidates.task';
import { Chosen, pickTopics } from './picks';
import { poolOf } from './pool';
import { significances } from './significance';

/** One network keeps a long story whole, and the other tells its episodes apart. */
const LONG_MEMORY = 0.2;
const SHORT_MEMORY = 0.04;
const FALSE_DISCOVERY_RATE = 0.1;

export const multiscale: Detector = {
  async *find(stream, { count, seed }, context) {
    const { size, steps } = stream;
    const vectors = wordVectors(stream.counts, stream);
    const frequencies = columnCounts(vectors, stream.termCount);
    const found = await timed(context, 'network', () =>
      context.spread(
        eventCandidates,
        [LONG_MEMORY, SHORT_MEMORY].map((memory) => ({ vectors, frequencies, steps, memory })),
      ),
    );
    const picks = pickTopics(poolOf(found, size), size);
    const tested = await timed(context, 'significance', () => significances(stream, picks, seed, context));
    const topics = picks.map((rows, at) => ({ rows, significance: tested[at] }));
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
