import { neighbourLinks } from '../../network/neighbours/links';
import { shares, type Context } from '../../runtime/task';
import type { Detector } from '../detector';
import type { Stream } from '../stream';
import wordBursts, { byBurstScore, type MeasureName, type WordBurst } from './word-bursts.task';

const FIRST_BATCH = 64;
/** Under this many uses of words, handing out the work takes longer than doing it. */
const USES_PER_THREAD = 100_000;

/** The `count` words with the strongest bursts, best first. */
export async function rankWords(
  { counts: { offsets, indices }, frequencies, steps }: Stream,
  measure: MeasureName,
  count: number,
  context: Context,
): Promise<WordBurst[]> {
  const parts = Math.min(context.threads, Math.ceil((indices.length + 1) / USES_PER_THREAD));
  const input = { terms: { offsets, indices }, frequencies, steps, measure, count };
  const found = await context.spread(wordBursts, shares(input, parts));
  return found.flat().toSorted(byBurstScore).slice(0, count);
}

function burstDetector(measure: MeasureName): Detector {
  return {
    async *find(stream, settings, context) {
      const given = new Set<string>();
      let seen = 0;
      // Some words are passed over below, so a few more are ranked than are wanted.
      for (let count = FIRST_BATCH + Math.ceil(1.25 * (settings.count ?? 0)); ; count *= 4) {
        const bursts = await rankWords(stream, measure, count, context);
        for (const { rows } of bursts.slice(seen)) {
          // "Hong" and "Kong" burst in the very same documents, which are one topic.
          const key = rows.join();
          if (rows.length < 2 || given.has(key)) continue;
          given.add(key);
          yield { rows };
        }
        if (bursts.length < count) return;
        seen = count;
      }
    },
    links: neighbourLinks,
  };
}

export const kleinberg: Detector = burstDetector('kleinberg');
export const fisher: Detector = burstDetector('fisher');
