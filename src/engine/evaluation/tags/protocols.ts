import type { Corpus } from '../../corpus/corpus';
import type { LabelColumn } from '../../corpus/label-column';
import { seededRandom, shuffle } from '../../numbers/random';
import { everyIndex } from '../../numbers/sparse-rows';
import { commonTags, taggedRows } from '../../tagging/examples';
import { refuseTags } from '../../tagging/problems';
import { PAPER_LIMITS } from '../../tagging/settings';
import { PAPER_PROTOCOL, type Protocol } from './settings';

const LEAST_JUDGED = 50;
/** In a corpus this many times the paper's 100 documents or smaller, fewer are held out. */
const LEAST_RATIO = 5;

/** The documents that can be scored, and the ones to hold out in each run. */
export interface Exam {
  /** Only the tags used four times or more, as in the paper. */
  truth: LabelColumn;
  /** The documents that have such a tag, in time order. */
  rows: Uint32Array;
  tests: Uint32Array[];
}

function testsOf(protocol: Protocol, rows: Uint32Array, seed: number): Uint32Array[] {
  if (protocol === 'past') return [rows.slice(Math.ceil(0.9 * rows.length))];
  if (protocol === 'tenth') return [rows.filter((_, at) => at % 10 === 9)];
  const random = seededRandom(seed);
  const { heldOut, repeats, trials } = PAPER_PROTOCOL;
  const size = Math.min(heldOut, Math.floor(rows.length / LEAST_RATIO));
  return Array.from({ length: repeats * trials }, () => shuffle(rows.slice(), random).slice(0, size));
}

export function setExam(
  { tags, times }: Pick<Corpus, 'tags' | 'times'>,
  protocol: Protocol,
  seed: number,
): Exam {
  if (tags.indices.length === 0) refuseTags({ kind: 'no-tags' });
  const all = everyIndex(times.length);
  const leastUses = PAPER_LIMITS.leastTagUses;
  const truth = commonTags(tags, all, leastUses);
  const rows = taggedRows(truth, all).toSorted((a, b) => times[a] - times[b] || a - b);
  if (rows.length < LEAST_JUDGED)
    refuseTags({ kind: 'too-few-to-judge', tagged: rows.length, least: LEAST_JUDGED, leastUses });
  return { truth, rows, tests: testsOf(protocol, rows, seed) };
}

export function trainingRows({ rows }: Pick<Exam, 'rows'>, test: Uint32Array): Uint32Array {
  const hidden = new Set(test);
  return rows.filter((row) => !hidden.has(row));
}
