import type { Corpus } from '../corpus/corpus';
import type { LabelColumn } from '../corpus/label-column';
import { emptyStrings, stringColumn } from '../corpus/string-column';
import { selectLists } from '../numbers/lists';
import { columnCounts, everyIndex, rowOf, type Rows } from '../numbers/sparse-rows';
import { GrowingArray } from '../runtime/growing-array';
import { sharedCopy } from '../runtime/shared-array';
import { ignore, type Context } from '../runtime/task';
import extractTerms from '../text/extract-terms.task';
import type { Terms } from '../text/terms';
import { documentsOf, knownWords, type Dates, type Documents, type TagVocabulary } from './documents';
import { refuseTags } from './problems';
import { PAPER_LIMITS, type TagSettings } from './settings';
import { withPieces, type Words } from './word-pieces';

const LEAST_TAGGED = 10;
const MOST_TAGS = 20_000;
/** Past this many tags, those used once are left out. */
const MANY_TAGS = 2000;
/** Below this many documents, even a word used once is worth keeping. */
const FEW_DOCUMENTS = 1000;
const DOCUMENTS_PER_USE = 50_000;

/** The documents that a tagger learns from, in time order. Tags are numbered from the most used. */
export interface Examples extends Documents {
  termCount: number;
  tags: Rows;
  tagCount: number;
  /** The terms in each tag's name. */
  tagWords: Rows;
  /** The examples that may serve to check confidences: not those whose tags a model proposed. */
  checkable: Uint32Array;
}

export interface Lesson {
  examples: Examples;
  /** Where each example stands in the corpus. */
  rows: Uint32Array;
  vocabulary: TagVocabulary;
  tagNames: string[];
}

export interface LessonSource {
  corpus: Dates & Pick<Corpus, 'size' | 'tags'>;
  terms: Terms;
  /** The rows that may be learnt from. Without it, all. */
  rows?: Uint32Array;
  /** The rows whose tags are accepted suggestions. */
  accepted?: Uint32Array;
}

export function taggedRows({ offsets }: Rows, rows: Uint32Array): Uint32Array {
  return rows.filter((row) => offsets[row + 1] > offsets[row]);
}

/** The column with only the tags that `rows` use often enough, the most used first. */
export function commonTags(tags: LabelColumn, rows: Uint32Array, leastUses: number): LabelColumn {
  const uses = columnCounts(selectLists(tags, rows), tags.names.length);
  const kept = everyIndex(uses.length)
    .filter((tag) => uses[tag] >= leastUses)
    .toSorted((a, b) => uses[b] - uses[a] || (tags.names[a] < tags.names[b] ? -1 : 1));
  const numbers = new Int32Array(uses.length).fill(-1);
  kept.forEach((tag, number) => (numbers[tag] = number));
  const indices = new GrowingArray(Uint32Array);
  const offsets = tags.offsets.map((end, after) => {
    for (let at = after ? tags.offsets[after - 1] : end; at < end; at++)
      if (numbers[tags.indices[at]] >= 0) indices.push(numbers[tags.indices[at]]);
    return indices.length;
  });
  return {
    names: Array.from(kept, (tag) => tags.names[tag]),
    offsets,
    indices: sharedCopy(Uint32Array, indices.view()),
  };
}

function learnableTags(all: LabelColumn, rows: Uint32Array, { preset }: TagSettings): LabelColumn {
  if (taggedRows(all, rows).length === 0) refuseTags({ kind: 'no-tags' });
  const leastUses = preset ? PAPER_LIMITS.leastTagUses : 2;
  const repeated = commonTags(all, rows, leastUses);
  const every = preset ? repeated : commonTags(all, rows, 1);
  const tags = every.names.length > MANY_TAGS ? repeated : every;
  const tagged = taggedRows(all, rows).length;
  if (tagged < LEAST_TAGGED) refuseTags({ kind: 'too-few-tagged', tagged, least: LEAST_TAGGED });
  if (repeated.names.length === 0 || tags.names.length < 2) refuseTags({ kind: 'too-few-tags', leastUses });
  if (tags.names.length > MOST_TAGS)
    refuseTags({ kind: 'too-many-tags', tags: tags.names.length, most: MOST_TAGS });
  return tags;
}

/** In order of first use, so that the rows that are not learnt from leave no trace. */
function learnableTerms({ stems, tokens }: Words, rows: Uint32Array, { preset }: TagSettings): number[] {
  // The paper counts every use of a word; otherwise a document counts once.
  const uses = new Uint32Array(stems.length);
  const lastUser = new Int32Array(stems.length).fill(-1);
  const met: number[] = [];
  for (let place = 0; place < rows.length; place++) {
    for (let at = tokens.offsets[rows[place]], end = tokens.offsets[rows[place] + 1]; at < end; at++) {
      const term = tokens.indices[at];
      if ((preset || lastUser[term] !== place) && uses[term]++ === 0) met.push(term);
      lastUser[term] = place;
    }
  }
  if (preset)
    return met.filter(
      (term) => uses[term] >= PAPER_LIMITS.leastWordUses && uses[term] <= PAPER_LIMITS.mostWordUses,
    );
  const least = rows.length < FEW_DOCUMENTS ? 1 : 1 + Math.ceil(rows.length / DOCUMENTS_PER_USE);
  return met.filter((term) => uses[term] >= least);
}

async function wordsOfNames(names: string[], { settings }: Terms, context: Context): Promise<Terms> {
  const corpus = { size: names.length, titles: emptyStrings(names.length), texts: stringColumn(names) };
  return extractTerms.run({ corpus, settings }, { ...context, report: ignore }, ignore);
}

/** Picks the tagged rows, and the tags and words worth learning. Refuses where there is too little. */
export async function prepareLesson(
  { corpus, terms, rows: allowed = everyIndex(corpus.size), accepted }: LessonSource,
  settings: TagSettings,
  context: Context,
): Promise<Lesson> {
  const tags = learnableTags(corpus.tags, allowed, settings);
  const rows = taggedRows(tags, allowed).toSorted((a, b) => corpus.times[a] - corpus.times[b] || a - b);
  const pieces = !settings.preset && terms.settings.japanese === true;
  const words = pieces ? withPieces(terms) : terms;
  const kept = learnableTerms(words, rows, settings).map((term) => words.stems[term]);
  if (kept.length === 0) refuseTags({ kind: 'no-words-to-learn' });

  const named = await wordsOfNames(tags.names, terms, context);
  const stems = settings.preset ? kept : [...new Set(kept.concat(named.stems))];
  const tagCount = tags.names.length;
  const tagWords = knownWords({ ...named, tokens: named.counts }, everyIndex(tagCount), stems).tokens;
  const proposed = new Set(accepted);
  return {
    rows,
    vocabulary: { settings: terms.settings, stems, pieces },
    tagNames: tags.names,
    examples: {
      ...documentsOf(corpus, words, rows, { stems, pieces: false }),
      termCount: stems.length,
      tags: selectLists(tags, rows),
      tagCount,
      tagWords,
      checkable: everyIndex(rows.length).filter((example) => !proposed.has(rows[example])),
    },
  };
}

export function hasTag(tags: Rows, row: number, tag: number): boolean {
  return rowOf(tags, row).includes(tag);
}
