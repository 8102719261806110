import { everyIndex } from '../numbers/sparse-rows';
import type { Finding } from './detector';
import { fingerprint } from './fingerprint';
import { Labeller } from './labels/labeller';
import { periodOf } from './period';
import { Profiler } from './profiler';
import { isRising } from './rising/rising';
import { documentsOf, type Stream } from './stream';
import type { Topic } from './topic';
import type { TopicsInput } from './usable-stream';

const WORDS_A_TOPIC = 12;

/** Gives a function that turns one run's findings, fed in rank order, into topics. */
export function createDescriber(
  { corpus, terms }: Omit<TopicsInput, 'settings'>,
  stream: Stream,
): (finding: Finding) => Topic {
  const labeller = new Labeller({ corpus, terms, stream });
  const profiler = new Profiler(stream);
  const timeOf = (row: number): number =>
    corpus.times[stream.documents.indices[stream.documents.offsets[row]]];
  const rowTimes = Float64Array.from(everyIndex(stream.size), timeOf);
  const ids: string[] = [];
  const uses = new Map<string, number>();

  return ({ rows: found, parent, significance }) => {
    const rows = found.toSorted();
    const [first, last] = periodOf(rows.map((row) => stream.steps[row]));
    const centrality = profiler.centrality(rows);
    const centralFirst = everyIndex(rows.length)
      .sort((a, b) => centrality[b] - centrality[a] || a - b)
      .map((position) => rows[position]);
    const documents = documentsOf(stream, centralFirst);
    const typical = profiler.typicalTerms(rows, WORDS_A_TOPIC);

    // Two words may burst in the very same documents.
    const print = fingerprint(documents);
    const use = (uses.get(print) ?? 0) + 1;
    uses.set(print, use);
    const id = use === 1 ? print : `${print}-${use}`;
    ids.push(id);

    const topic = {
      id,
      start: timeOf(rows[first]),
      end: timeOf(rows[last]),
      words: typical.map((term) => terms.spellings[term]),
      terms: typical,
      documents,
      ...(parent !== undefined && { parent: ids[parent] }),
      ...(significance && { significance }),
      rising: isRising(Array.from(rows, timeOf), rowTimes),
    };
    return { ...topic, label: labeller.label(topic, centralFirst) };
  };
}
