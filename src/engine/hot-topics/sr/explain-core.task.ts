import { defineTask } from '../../runtime/task';
import { USUAL_COUNT } from '../detector-list';
import { fingerprint } from '../fingerprint';
import { documentsOf } from '../stream';
import { usableStream, type TopicsInput } from '../usable-stream';
import { coresOf } from './cores';
import { networkOf } from './network';

export interface CoreCurve {
  /** G(k) from k = 1 to well past the cut, at a few hundred k. */
  points: { k: number; density: number }[];
  /** The core's size in distinct texts. */
  cut: number;
}

const MOST_POINTS = 400;
const [TIMES_THE_CUT, LEAST_LENGTH] = [4, 40];

/** Runs SR again as far as the topic with this id. */
export default defineTask<TopicsInput & { id: string }, CoreCurve | undefined>(
  'explain-core',
  async ({ corpus, terms, settings, id }, context) => {
    const stream = await usableStream(corpus, terms, settings.timeUnit);
    let rank = 0;
    for (const core of coresOf(await networkOf(stream, settings.tau, context))) {
      if (fingerprint(documentsOf(stream, core.nodes)) === id) {
        const cut = core.nodes.length;
        const densities = core.densities(Math.max(TIMES_THE_CUT * cut, LEAST_LENGTH));
        const stride = Math.ceil(densities.length / MOST_POINTS);
        const points = densities.map((density, at) => ({ k: at + 1, density }));
        return { cut, points: points.filter(({ k }) => k === 1 || (k - cut) % stride === 0) };
      }
      if (++rank === (settings.count ?? USUAL_COUNT)) break;
    }
    return undefined;
  },
);
