import { grainOf, seriesOf, type Series } from '../../summaries/series';
import { hasTag } from '../../tagging/examples';
import type { Exam } from './protocols';
import { forEachSuggestion, type Answers } from './scores';

/** Where something happened: over time, and in which documents, in time order. Repeated tests repeat a document. */
export interface Occurrences {
  series: Series;
  documents: Uint32Array;
}

/** The second paper's figure 3: one tag over time, at five suggestions a document. */
export interface TagHistory {
  all: Occurrences;
  tested: Occurrences;
  taggers: { right: Occurrences; wrong: Occurrences }[];
}

/** `runs` holds each tagger's answers. Only the tests that all of them have sat are counted. */
export function tagHistory(
  { truth, rows, tests }: Exam,
  times: Float64Array,
  runs: Answers[][],
  tag: number,
): TagHistory {
  const grain = grainOf(times);
  const sat = Math.min(...runs.map(({ length }) => length));
  const occurrences = (found: Iterable<number>): Occurrences => ({
    series: seriesOf(times, grain, Uint32Array.from(found)),
    documents: Uint32Array.from(found).toSorted((a, b) => times[a] - times[b]),
  });
  const users = (among: Uint32Array): Uint32Array => among.filter((row) => hasTag(truth, row, tag));
  return {
    all: occurrences(users(rows)),
    tested: occurrences(tests.slice(0, sat).flatMap((test) => Array.from(users(test)))),
    taggers: runs.map((own) => {
      const [right, wrong]: number[][] = [[], []];
      forEachSuggestion(truth, own.slice(0, sat), (isRight, suggested, row) => {
        if (suggested === tag) (isRight ? right : wrong).push(row);
      });
      return { right: occurrences(right), wrong: occurrences(wrong) };
    }),
  };
}
