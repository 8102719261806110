import type { Terms, Texts } from '../../text/terms';
import { isCapitalised, isTitle, isWeak, worthAlone } from './weak-words';
import { WordingFinder, type Wording } from './wording';

/** A place where a run of terms occurs: its tokens are `start` up to `end`, in a field from `from` up to `to`. */
export interface Mention {
  document: number;
  inTitle: boolean;
  from: number;
  to: number;
  start: number;
  end: number;
}

export interface Phrase {
  terms: number[];
  text: string;
  isName: boolean;
  /** From 0 to 1, how much it tells a reader. */
  worth: number;
}

const MOST_TERMS = 5;
/** A neighbour joins a word if it stands there in this share of its mentions; a longer phrase needs more. */
const USUAL_SHARE = 0.3;
const USUAL_SHARE_OF_PHRASE = 0.45;
const LONGEST_PHRASE = 40;
const WORDINGS_POLLED = 4;
/** Part of the name that follows: "bin Laden", "iOS Safari". */
const PARTICLE = /^.{2,3}$|.[A-Z]/;
const HASHTAG_WORTH = 0.3;
/** "#Boston" and "#LAX" are words with a mark on them, but "#bigwet" is nothing without one. */
const PLAIN_WORD = /^(?:[A-Z][a-z]+|[A-Z]{1,5})$/;

function isShouted(word: string): boolean {
  return word.length > 1 && word === word.toUpperCase();
}

/** Grows a word into the phrase in which a topic's documents usually have it. */
export class PhraseBuilder {
  private readonly terms: Terms;
  private readonly finder: WordingFinder;

  constructor(corpus: Texts, terms: Terms) {
    this.terms = terms;
    this.finder = new WordingFinder(corpus, terms);
  }

  nextTopic(): void {
    this.finder.forgetTexts();
  }

  grow(seed: number, seedMentions: Mention[]): Phrase {
    let terms = [seed];
    let mentions = seedMentions;
    let uses: Wording[] = [];
    const open = [true, true];
    while (terms.length < MOST_TERMS) {
      const [left, right] = open.map((isOpen, side) =>
        isOpen ? this.usualNeighbour(mentions, side) : undefined,
      );
      const side = (right?.mentions.length ?? 0) > (left?.mentions.length ?? 0) ? 1 : 0;
      const next = side ? right : left;
      if (!next) break;
      const longer = side ? [...terms, next.term] : [next.term, ...terms];
      const isUsual = terms.length === 1 || next.mentions.length >= USUAL_SHARE_OF_PHRASE * mentions.length;
      const found = isUsual && !terms.includes(next.term) ? this.usesOf(longer, next.mentions) : [];
      if (found.length > 0 && mayJoin(found, side, next.mentions.length / seedMentions.length)) {
        [terms, mentions, uses] = [longer, next.mentions, found];
      } else open[side] = false;
    }
    if (terms.length === 1) uses = this.usesOf(terms, mentions);
    if (uses.length === 0)
      uses = [
        { words: [this.terms.spellings[seed]], gaps: [], isHashtag: false, next: '', isInfinitive: false },
      ];
    const text = textOf(uses[0]);
    const isHashtag = uses.every((use) => use.isHashtag) && !PLAIN_WORD.test(uses[0].words[0]);
    return {
      terms,
      text: isHashtag ? `#${text}` : text,
      isName: uses[0].words.some(isCapitalised),
      worth: isHashtag ? HASHTAG_WORTH : worthAlone(uses),
    };
  }

  /** The commonest term before (side 0) or after (side 1) the mentions, and those mentions with it. */
  private usualNeighbour(
    mentions: Mention[],
    side: number,
  ): { term: number; mentions: Mention[] } | undefined {
    const { indices } = this.terms.tokens;
    const beside = ({ from, to, start, end }: Mention): number =>
      side ? (end < to ? indices[end] : -1) : start > from ? indices[start - 1] : -1;
    const counts = new Map<number, number>();
    let term = -1;
    let most = 0;
    for (const mention of mentions) {
      const neighbour = beside(mention);
      const count = (counts.get(neighbour) ?? 0) + 1;
      counts.set(neighbour, count);
      if (neighbour >= 0 && count > most) [term, most] = [neighbour, count];
    }
    if (most < 2 || most < USUAL_SHARE * mentions.length) return undefined;
    return {
      term,
      mentions: mentions
        .filter((mention) => beside(mention) === term)
        .map((mention) => ({ ...mention, start: mention.start - 1 + side, end: mention.end + side })),
    };
  }

  /** A few wordings, the commonest first, from running text if possible; none if the terms seldom stand together. */
  private usesOf(terms: number[], mentions: Mention[]): Wording[] {
    const inText = mentions.filter(({ inTitle }) => !inTitle);
    const pool = inText.length > 1 ? inText : mentions;
    const stride = Math.max(1, Math.floor(pool.length / WORDINGS_POLLED));
    const polled = pool.filter((_, at) => at % stride === 0).slice(0, WORDINGS_POLLED);
    const uses: Wording[] = [];
    for (const { document, inTitle } of polled) {
      const wording = this.finder.find(terms, document, inTitle);
      if (!wording) continue;
      this.restoreCapitals(wording, terms, inTitle);
      uses.push(wording);
    }
    if (uses.length === 0 || (terms.length > 1 && 2 * uses.length <= polled.length)) return [];
    const texts = uses.map(textOf);
    const votes = texts.map((text) => texts.filter((other) => other === text).length);
    const winner = votes.indexOf(Math.max(...votes));
    // A number that varies, such as a version, belongs to one document and not to the topic.
    if (votes[winner] < uses.length && /\d/.test(uses[winner].gaps.join())) return [];
    return [uses[winner], ...uses.toSpliced(winner, 1)];
  }

  /** Undoes capitals that come from a headline, from shouting or from the start of a sentence. */
  private restoreCapitals({ words }: Wording, terms: number[], inTitle: boolean): void {
    const opensName = words.length > 1 && isCapitalised(words.at(-1)!);
    words.forEach((word, at) => {
      if (!inTitle && !isShouted(word) && (at > 0 || opensName)) return;
      const usual = this.terms.spellings[terms[at]];
      const lower = word.toLowerCase();
      if (usual.toLowerCase() === lower) words[at] = usual;
      else if (!isCapitalised(usual)) words[at] = lower;
      else if (isShouted(word) && !isShouted(usual)) words[at] = word[0] + lower.slice(1);
    });
  }
}

function textOf({ words, gaps }: Wording): string {
  return words.map((word, at) => word + (gaps[at] ?? '')).join('');
}

/** Whether the word at one side belongs to the phrase, which `share` of its seed's mentions have. */
function mayJoin(uses: Wording[], side: number, share: number): boolean {
  const { words, gaps } = uses[0];
  const [before, after] = side ? words.slice(-2) : words;
  const isSpaced = gaps.at(side ? -1 : 0) === ' ';
  if (textOf(uses[0]).length > LONGEST_PHRASE) return false;
  // A name goes without the title, the verb or the description that comes before it.
  if (
    isSpaced &&
    isCapitalised(after) &&
    (isTitle(before) || !isCapitalised(before)) &&
    !PARTICLE.test(before)
  )
    return false;
  if (isCapitalised(before) && isCapitalised(after)) return isSpaced || !isWeak(after);
  return share >= USUAL_SHARE && !isWeak(before) && !isWeak(after);
}
