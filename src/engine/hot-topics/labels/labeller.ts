import type { Stream } from '../stream';
import type { Topic } from '../topic';
import type { TopicsInput } from '../usable-stream';
import { choosePhrases, keyOf, textOf, type Seed } from './choose-phrases';
import { PhraseBuilder } from './phrases';

export interface LabelSources extends Omit<TopicsInput, 'settings'> {
  stream: Stream;
}

const ROWS_READ = 32;
/** The rows read are spread over this much of a topic, so that one much-repeated story doesn't name it. */
const WITHOUT_FRINGE = 0.9;
const TOKENS_READ = 100;
const LEAST_SHARE = 0.2;
const RANK_OF_OTHERS = 12;
const MOST_SEEDS = 16;
/** What is left of a word's weight if many labels have it already. */
const WORN_OUT = 0.6;

/** Names one run's topics, which come in rank order. */
export class Labeller {
  private readonly sources: LabelSources;
  private readonly builder: PhraseBuilder;
  /** A small number for each term, all zero between uses. */
  private readonly scratch: Uint8Array;
  private readonly usedKeys = new Set<number>();
  private readonly usesOfText = new Map<string, number>();
  private readonly usesOfTerm = new Map<number, number>();

  constructor(sources: LabelSources) {
    this.sources = sources;
    this.builder = new PhraseBuilder(sources.corpus, sources.terms);
    this.scratch = new Uint8Array(sources.terms.stems.length);
  }

  /** `rows` are the topic's, most central first. */
  label(topic: Omit<Topic, 'label'>, rows: Uint32Array): string {
    this.builder.nextTopic();
    const phrases = choosePhrases(
      this.seedsOf(topic.terms, rows),
      this.builder,
      this.sources.terms.stems,
      this.usedKeys,
    );
    this.usedKeys.add(keyOf(phrases));
    const terms = phrases.flatMap((phrase) => phrase.terms);
    for (const term of terms) this.usesOfTerm.set(term, (this.usesOfTerm.get(term) ?? 0) + 1);
    const text = textOf(phrases);
    const uses = (this.usesOfText.get(text) ?? 0) + 1;
    this.usesOfText.set(text, uses);
    return uses === 1 ? text : `${text} (${uses})`;
  }

  private seedsOf(typical: number[], rows: Uint32Array): Seed[] {
    const { stream } = this.sources;
    const read = Math.min(rows.length, ROWS_READ);
    const reach = Math.max(read, WITHOUT_FRINGE * rows.length);
    const sample = Array.from({ length: read }, (_, step) => rows[Math.floor((step * reach) / read)]);
    const seeds = this.weighTerms(sample, typical);
    seeds.forEach((seed, at) => {
      this.scratch[seed.term] = at + 1;
      seed.weight *= WORN_OUT + (1 - WORN_OUT) / (1 + (this.usesOfTerm.get(seed.term) ?? 0) / 2);
    });
    for (const row of sample)
      this.collectMentions(stream.documents.indices[stream.documents.offsets[row]], seeds);
    for (const { term } of seeds) this.scratch[term] = 0;
    return seeds;
  }

  /**
   * The words that do most to set the sample apart from the corpus. The typical words alone won't do:
   * they are often all names, and a label should also say what happened.
   */
  private weighTerms(sample: number[], typical: number[]): Seed[] {
    const { scratch } = this;
    const {
      size,
      frequencies,
      counts: { offsets, indices },
    } = this.sources.stream;
    const eachTerm = (row: number): Uint32Array =>
      indices.subarray(offsets[row], Math.min(offsets[row + 1], offsets[row] + TOKENS_READ));
    const least = Math.max(2, Math.ceil(LEAST_SHARE * sample.length));
    const common = new Set(typical.length > 0 ? typical : eachTerm(sample[0]).subarray(0, MOST_SEEDS));
    const lists = sample.map(eachTerm);
    for (const list of lists)
      for (let at = 0; at < list.length; at++) if (++scratch[list[at]] === least) common.add(list[at]);
    const seeds = [...common].map((term): Seed => {
      const share = (scratch[term] + 0.5) / sample.length;
      const divergence = share * Math.log(1 + (share * size) / (frequencies[term] + 2));
      // The typical words' order comes from the whole topic, which steadies a small sample.
      const rank = typical.includes(term) ? typical.indexOf(term) : RANK_OF_OTHERS;
      return { term, mentions: [], weight: divergence / (RANK_OF_OTHERS + rank) };
    });
    for (const list of lists) for (let at = 0; at < list.length; at++) scratch[list[at]] = 0;
    return seeds.sort((a, b) => b.weight - a.weight).slice(0, MOST_SEEDS);
  }

  private collectMentions(document: number, seeds: Seed[]): void {
    const { tokens, titleLengths } = this.sources.terms;
    const first = tokens.offsets[document];
    const titleEnd = first + titleLengths[document];
    const last = Math.min(tokens.offsets[document + 1], first + TOKENS_READ);
    for (let at = first; at < last; at++) {
      const place = this.scratch[tokens.indices[at]];
      if (place === 0) continue;
      const seed = seeds[place - 1];
      const inTitle = at < titleEnd;
      const latest = seed.mentions.at(-1);
      // Only a field's first mention counts: later ones tend to be short for it.
      if (latest?.document === document && latest.inTitle === inTitle) continue;
      seed.mentions.push({
        document,
        inTitle,
        from: inTitle ? first : titleEnd,
        to: inTitle ? titleEnd : last,
        at,
      });
    }
  }
}
