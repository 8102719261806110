import type { Context } from '../../runtime/task';
import type { Stream } from '../stream';
import type { Topic } from '../topic';
import type { TopicsInput } from '../usable-stream';
import { choosePhrases, keyOf, textOf, type Seed } from './choose-phrases';
import { PhraseBuilder } from './phrases';

export interface LabelSources extends Omit<TopicsInput, 'settings'> {
  stream: Stream;
}

export interface Labeller {
  /** Names one run's topics, which come in rank order. `rows` are the topic's, most central first. */
  label(topic: Omit<Topic, 'label'>, rows: Uint32Array): string;
}

const ROWS_READ = 32;
const TOKENS_READ = 150;
/** What is left of a word's weight if the label of the topic's parent has it, or if many labels have. */
const IN_PARENT = 0.6;
const WORN_OUT = 0.5;

class PhraseLabeller implements Labeller {
  private readonly sources: LabelSources;
  private readonly builder: PhraseBuilder;
  /** For each term, its place among the present topic's seeds, plus 1. */
  private readonly seedOf: Uint8Array;
  private readonly usedKeys = new Set<string>();
  private readonly usesOfText = new Map<string, number>();
  private readonly usesOfTerm = new Map<number, number>();
  private readonly termsOfLabel = new Map<string, number[]>();

  constructor(sources: LabelSources) {
    this.sources = sources;
    this.builder = new PhraseBuilder(sources.corpus, sources.terms);
    this.seedOf = new Uint8Array(sources.terms.stems.length);
  }

  label(topic: Omit<Topic, 'label'>, rows: Uint32Array): string {
    this.builder.nextTopic();
    const phrases = choosePhrases(
      this.seedsOf(topic, rows),
      this.builder,
      this.sources.terms.stems,
      this.usedKeys,
    );
    this.usedKeys.add(keyOf(phrases));
    const terms = phrases.flatMap((phrase) => phrase.terms);
    this.termsOfLabel.set(topic.id, terms);
    for (const term of terms) this.usesOfTerm.set(term, (this.usesOfTerm.get(term) ?? 0) + 1);
    const text = textOf(phrases);
    const uses = (this.usesOfText.get(text) ?? 0) + 1;
    this.usesOfText.set(text, uses);
    return uses === 1 ? text : `${text} (${uses})`;
  }

  /** Weighs each typical word by its part in the divergence of the topic's documents from the corpus. */
  private seedsOf({ terms: typical, parent }: Omit<Topic, 'label'>, rows: Uint32Array): Seed[] {
    const { terms, stream } = this.sources;
    const { offsets, indices } = terms.tokens;
    const documentOf = (row: number): number => stream.documents.indices[stream.documents.offsets[row]];
    const candidates = typical.length > 0 ? typical : [indices[offsets[documentOf(rows[0])]]];
    const seeds = candidates.map((term): Seed => ({ term, mentions: [], documents: 0, weight: 0 }));
    seeds.forEach(({ term }, at) => (this.seedOf[term] = at + 1));
    const read = Math.min(rows.length, ROWS_READ);
    for (let step = 0; step < read; step++) {
      // Across the topic, so that one much-repeated story doesn't name it, but short of its fringe.
      const reach = Math.max(read, 0.7 * rows.length);
      this.collectMentions(documentOf(rows[Math.floor((step * reach) / read)]), seeds);
    }
    const ofParent = this.termsOfLabel.get(parent ?? '');
    for (const seed of seeds) {
      this.seedOf[seed.term] = 0;
      const share = (seed.documents + 0.5) / read;
      seed.weight = share * Math.log(1 + (share * stream.size) / (stream.frequencies[seed.term] + 2));
      seed.weight *= WORN_OUT + (1 - WORN_OUT) / (1 + (this.usesOfTerm.get(seed.term) ?? 0) / 2);
      if (ofParent?.includes(seed.term)) seed.weight *= IN_PARENT;
    }
    return seeds;
  }

  private collectMentions(document: number, seeds: Seed[]): void {
    const { tokens, titleLengths } = this.sources.terms;
    const first = tokens.offsets[document];
    const titleEnd = first + titleLengths[document];
    const last = Math.min(tokens.offsets[document + 1], first + TOKENS_READ);
    for (let start = first; start < last; start++) {
      const place = this.seedOf[tokens.indices[start]];
      if (place === 0) continue;
      const seed = seeds[place - 1];
      const inTitle = start < titleEnd;
      const latest = seed.mentions.at(-1);
      if (latest?.document !== document) seed.documents++;
      // Only a field's first mention counts: later ones tend to be short for it.
      else if (latest.inTitle === inTitle) continue;
      seed.mentions.push({
        document,
        inTitle,
        from: inTitle ? first : titleEnd,
        to: inTitle ? titleEnd : last,
        start,
        end: start + 1,
      });
    }
  }
}

export async function createLabeller(sources: LabelSources, _context: Context): Promise<Labeller> {
  return new PhraseLabeller(sources);
}
