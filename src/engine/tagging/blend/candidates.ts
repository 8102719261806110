import { transposeLists } from '../../numbers/lists';
import { columnCounts, rowCount, type Rows, type SparseRows } from '../../numbers/sparse-rows';
import type { Documents } from '../documents';
import { Leaders } from '../../numbers/leaders';
import type { Library } from '../library/library';
import { Seasons } from '../library/seasons';
import { SimilarExamples } from '../library/similar';
import { scoreTags } from './linear';

/** What speaks for a candidate, in order, with the weight that it has before any outcome is seen. */
export const SIGNALS = {
  constant: -0.5,
  margin: 3,
  marginAboveHalf: 0,
  rivals: -0.5,
  place: -0.2,
  votes: 1.5,
  uses: 0,
  usesByMargin: 0,
  nameInText: 0.5,
  wholeName: 0.3,
  nameInTitle: 0.5,
  season: 0.1,
} as const;

export const SIGNAL_COUNT: number = Object.keys(SIGNALS).length;
export const CANDIDATES = 16;
/** Keeps the votes of a few faint neighbours from adding up to certainty. */
const ABSTENTION = 0.02;

/** Picks a document's likeliest tags, and lists the signals of each. */
export class Candidates {
  readonly leaders: Leaders;
  /** `SIGNAL_COUNT` for each of the leaders. */
  readonly signals: Float64Array;
  private readonly library: Library;
  private readonly linear: SparseRows;
  private readonly tagWords: Rows;
  private readonly tagsByWord: Rows;
  private readonly similar: SimilarExamples;
  private readonly seasons: Seasons;
  private readonly uses: Uint32Array;
  private readonly margins: Float64Array;
  private readonly votes: Float64Array;
  private readonly named: Float64Array;
  private readonly titled: Float64Array;
  private readonly seen: Uint8Array;

  constructor(library: Library, linear: SparseRows, tagWords: Rows, count: number) {
    const tagCount = rowCount(tagWords);
    this.library = library;
    this.linear = linear;
    this.tagWords = tagWords;
    this.tagsByWord = transposeLists(tagWords, library.rarities.length);
    this.similar = new SimilarExamples(library);
    this.seasons = new Seasons(library, tagCount);
    this.uses = columnCounts(library.tags, tagCount);
    this.leaders = new Leaders(Math.min(tagCount, Math.max(count, CANDIDATES)));
    this.signals = new Float64Array(this.leaders.items.length * SIGNAL_COUNT);
    this.margins = new Float64Array(tagCount);
    this.votes = new Float64Array(tagCount);
    this.named = new Float64Array(tagCount);
    this.titled = new Float64Array(tagCount);
    this.seen = new Uint8Array(library.rarities.length);
  }

  consider(documents: Documents, counts: SparseRows, vectors: SparseRows, row: number): void {
    const { leaders, signals, margins, votes, named, titled } = this;
    scoreTags(this.linear, vectors, row, margins);
    this.countVotes(this.similar.find(counts, row, documents.times[row]));
    this.findNames(documents, row);
    this.seasons.moveTo(documents.times[row]);
    leaders.reset();
    for (let tag = 0; tag < margins.length; tag++)
      leaders.offer(tag, margins[tag] + 0.5 * votes[tag] + 0.2 * named[tag]);

    const { items } = leaders;
    let field = 0;
    for (let place = 0; place < Math.min(items.length, CANDIDATES); place++)
      field += Math.exp(3 * margins[items[place]]);
    for (let place = 0, to = 0; place < items.length; place++) {
      const tag = items[place];
      const margin = margins[tag];
      const uses = Math.log((this.uses[tag] + 0.5) / 30) / 3;
      signals[to++] = 1;
      signals[to++] = margin;
      signals[to++] = Math.max(0, margin + 0.5);
      signals[to++] = Math.log(field) / 3;
      signals[to++] = Math.log(place + 1);
      signals[to++] = Math.sqrt(votes[tag]);
      signals[to++] = uses;
      signals[to++] = uses * margin;
      signals[to++] = named[tag];
      signals[to++] = +(named[tag] > 0.999);
      signals[to++] = titled[tag];
      signals[to++] = Math.log(this.seasons.lift(tag));
    }
  }

  private countVotes({ items, scores }: Leaders): void {
    const { offsets, indices } = this.library.tags;
    let total = ABSTENTION;
    for (let at = 0; at < scores.length; at++) total += scores[at] * scores[at];
    this.votes.fill(0);
    for (let at = 0; at < scores.length && scores[at] > 0; at++) {
      for (let use = offsets[items[at]]; use < offsets[items[at] + 1]; use++)
        this.votes[indices[use]] += (scores[at] * scores[at]) / total;
    }
  }

  /** The share of each tag's name that the document holds, and that its title holds. */
  private findNames({ tokens, titleLengths }: Documents, row: number): void {
    const { tagsByWord, tagWords, seen, named, titled } = this;
    const from = tokens.offsets[row];
    const to = tokens.offsets[row + 1];
    named.fill(0);
    titled.fill(0);
    for (let at = from; at < to; at++) {
      const term = tokens.indices[at];
      if (seen[term]) continue;
      seen[term] = 1;
      for (let use = tagsByWord.offsets[term]; use < tagsByWord.offsets[term + 1]; use++) {
        const tag = tagsByWord.indices[use];
        const share = 1 / (tagWords.offsets[tag + 1] - tagWords.offsets[tag]);
        named[tag] += share;
        if (at - from < titleLengths[row]) titled[tag] += share;
      }
    }
    for (let at = from; at < to; at++) seen[tokens.indices[at]] = 0;
  }
}
