import { stepOf } from '../corpus/clock';
import { createDescriber } from '../hot-topics/describe';
import { periodOf } from '../hot-topics/period';
import type { Topic } from '../hot-topics/topic';
import { usableStream, type TopicsInput } from '../hot-topics/usable-stream';
import { defineTask } from '../runtime/task';

export type Description = Pick<Topic, 'label' | 'start' | 'end' | 'words' | 'documents' | 'rising'>;

const NO_ROW = -1;

/** The period, words, label and order of any sets of documents, as a detector's topics get them. */
export default defineTask<TopicsInput & { sets: Uint32Array[] }, Description[]>(
  'redescribe',
  async (input) => {
    const { corpus, terms, settings, sets } = input;
    const stream = await usableStream(corpus, terms, settings.timeUnit);
    const describe = createDescriber(input, stream);
    const rowOf = new Int32Array(corpus.size).fill(NO_ROW);
    const { offsets, indices } = stream.documents;
    for (let row = 0; row < stream.size; row++)
      for (let at = offsets[row]; at < offsets[row + 1]; at++) rowOf[indices[at]] = row;

    return sets.map((set) => {
      const chosen = new Set(set);
      const rows = new Set(Array.from(set, (document) => rowOf[document]));
      rows.delete(NO_ROW);
      // Copies may be far from their original in time, so the period is that of the documents themselves.
      const times = Float64Array.from(set, (document) => corpus.times[document]).sort();
      const [first, last] = periodOf(Uint32Array.from(times, (time) => stepOf(stream.clock, time)));
      const period = { start: times[first], end: times[last] };
      if (rows.size === 0) return { ...period, label: '', words: [], documents: set };
      const { label, words, documents, rising } = describe({ rows: Uint32Array.from(rows) });
      const wordless = set.filter((document) => rowOf[document] === NO_ROW);
      const ordered = Uint32Array.from([
        ...documents.filter((document) => chosen.has(document)),
        ...wordless,
      ]);
      return { ...period, label, words, rising, documents: ordered };
    });
  },
);
