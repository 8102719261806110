import { documentNetwork } from '../../network/document-network';
import type { TimedVectors } from '../../network/link-search';
import { survey, SURVEY_BINS, type Survey } from '../../network/survey';
import { inverseFrequencies, unitVectors } from '../../network/vectors';
import { selectRows, type SparseRows } from '../../numbers/sparse-rows';
import { StageCache } from '../../runtime/stage-cache';
import { timed, type Context } from '../../runtime/task';
import { refuseTopics } from '../problems';
import { paperTau, type Threshold } from '../settings';
import type { Stream } from '../stream';
import { checkEffort } from './check-effort';
import { chooseTau, tauWithin } from './choose-tau';

/** A link costs some 70 bytes at the peak of the search, and a browser tab holds about 4 GB. */
export const MOST_LINKS = 20_000_000;
/** A survey compares about this many pairs of rows, but never fewer rows than the least. */
const [SURVEY_PAIRS, LEAST_SURVEY_ROWS] = [12_000_000, 500];
const QUICK_SURVEY_ROWS = 100;

const surveys = new StageCache<Survey>();
const networks = new StageCache<SparseRows>();

/** The stream's rows, or the rising `rows` among them, weighted as in the whole stream. */
export function timedVectors(stream: Stream, rows?: Uint32Array): TimedVectors {
  const { counts, steps, frequencies, size, termCount, clock } = stream;
  return {
    vectors: unitVectors(rows ? selectRows(counts, rows) : counts, inverseFrequencies(frequencies, size)),
    steps: rows ? Int32Array.from(rows, (row) => steps[row]) : steps,
    termCount,
    period: clock.length,
  };
}

export function surveyOf(stream: Stream): Promise<Survey> {
  const rows = Math.max((2 * SURVEY_PAIRS) / stream.size, LEAST_SURVEY_ROWS);
  return surveys.get([stream.key], () => survey(timedVectors(stream), rows));
}

export async function tauOf(stream: Stream, threshold: Threshold): Promise<number> {
  if (threshold.rule === 'auto') return chooseTau(await surveyOf(stream), stream.size);
  return threshold.rule === 'number' ? threshold.value : paperTau(threshold);
}

async function checkFit(stream: Stream, documents: TimedVectors, tau: number): Promise<void> {
  if (stream.size ** 2 / 2 <= MOST_LINKS) return;
  const bin = Math.floor(tau * SURVEY_BINS + 1e-9);
  if (survey(documents, QUICK_SURVEY_ROWS).links[bin] <= MOST_LINKS / 4) return;
  const full = await surveyOf(stream);
  if (full.links[bin] <= MOST_LINKS) return;
  const fitting = tauWithin(full, MOST_LINKS);
  refuseTopics({
    kind: 'too-many-links',
    tau,
    links: full.links[bin],
    most: MOST_LINKS,
    fitting: fitting < 1 ? fitting : undefined,
  });
}

/** The stream's whole network, kept for the next run. */
export function networkOf(stream: Stream, threshold: Threshold, context: Context): Promise<SparseRows> {
  return timed(context, 'network', async () => {
    checkEffort(stream);
    const tau = await tauOf(stream, threshold);
    return networks.get([stream.key, tau], async () => {
      const documents = timedVectors(stream);
      await checkFit(stream, documents, tau);
      return documentNetwork(documents, tau, context);
    });
  });
}
