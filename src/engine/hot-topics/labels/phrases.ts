import type { Terms, Texts } from '../../text/terms';
import { isCapitalised, isTitle, isWeak, WEAK_WORTH, worthAlone } from './weak-words';
import { WordingFinder, type Wording } from './wording';

/** A place where a word occurs: the token `at`, in a title or a text whose tokens are `from` up to `to`. */
export interface Mention {
  document: number;
  inTitle: boolean;
  from: number;
  to: number;
  at: number;
}

interface Neighbour {
  term: number;
  mentions: Mention[];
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
const WORDINGS_POLLED = 3;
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
  /** For each term, at its number plus 1: all zero between calls. */
  private readonly counts: Uint8Array;

  constructor(corpus: Texts, terms: Terms) {
    this.terms = terms;
    this.counts = new Uint8Array(terms.stems.length + 1);
    this.finder = new WordingFinder(corpus, terms);
  }

  nextTopic(): void {
    this.finder.forgetTexts();
  }

  /** A word as a phrase, going by its usual spelling alone: a quick guess at what `grow` would give. */
  guess(term: number): Phrase {
    const text = this.terms.spellings[term];
    const isName = isCapitalised(text);
    return { terms: [term], text, isName, worth: !isName && isWeak(text) ? WEAK_WORTH : 1 };
  }

  grow(seed: number, seedMentions: Mention[]): Phrase {
    let terms = [seed];
    let mentions = seedMentions;
    let uses: Wording[] = [];
    let left = this.usualNeighbour(mentions, -1, terms);
    let right = this.usualNeighbour(mentions, 1, terms);
    while ((left || right) && terms.length < MOST_TERMS) {
      const side = (right?.mentions.length ?? 0) > (left?.mentions.length ?? 0) ? 1 : 0;
      const next = (side ? right : left)!;
      const longer = side ? [...terms, next.term] : [next.term, ...terms];
      const found = this.usesOf(longer, next.mentions);
      if (found.length > 0 && mayJoin(found, side, next.mentions.length / seedMentions.length)) {
        terms = longer;
        mentions = next.mentions;
        uses = found;
        left &&= this.usualNeighbour(mentions, -1 - terms.indexOf(seed), terms);
        right &&= this.usualNeighbour(mentions, terms.length - terms.indexOf(seed), terms);
      } else if (side) right = undefined;
      else left = undefined;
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
      isName: isHashtag || uses[0].words.some(isCapitalised),
      worth: isHashtag ? HASHTAG_WORTH : worthAlone(uses),
    };
  }

  /** The term that usually stands `offset` tokens from the mentions, if there is one that `phrase` could take. */
  private usualNeighbour(mentions: Mention[], offset: number, phrase: number[]): Neighbour | undefined {
    const { tokens, spellings } = this.terms;
    const { counts } = this;
    const neighbours = mentions.map(({ from, to, at }) =>
      at + offset >= from && at + offset < to ? tokens.indices[at + offset] + 1 : 0,
    );
    let best = 0;
    let most = 1;
    for (let at = 0; at < neighbours.length; at++) {
      if (neighbours[at] === 0 || ++counts[neighbours[at]] <= most) continue;
      best = neighbours[at];
      most = counts[best];
    }
    for (let at = 0; at < neighbours.length; at++) counts[neighbours[at]] = 0;
    const term = best - 1;
    const share = phrase.length === 1 ? USUAL_SHARE : USUAL_SHARE_OF_PHRASE;
    if (term < 0 || most < share * mentions.length || phrase.includes(term)) return undefined;
    if (isWeak(spellings[term]) && !isCapitalised(spellings[phrase.at(offset < 0 ? 0 : -1)!]))
      return undefined;
    return { term, mentions: mentions.filter((_, at) => neighbours[at] === best) };
  }

  /** A few wordings, the commonest first, from running text if possible; none if the terms seldom stand together. */
  private usesOf(terms: number[], mentions: Mention[]): Wording[] {
    const inText = mentions.filter(({ inTitle }) => !inTitle);
    const pool = inText.length > 1 ? inText : mentions;
    const polled = Math.min(pool.length, WORDINGS_POLLED);
    const uses: Wording[] = [];
    for (let step = 0; step < polled && step - uses.length < 2; step++) {
      const { document, inTitle } = pool[Math.floor((step * pool.length) / polled)];
      const wording = this.finder.find(terms, document, inTitle);
      if (!wording) continue;
      this.restoreCapitals(wording, terms, inTitle);
      const text = textOf(wording);
      const isSeconded = uses.some((use) => textOf(use) === text);
      uses.splice(isSeconded ? 0 : uses.length, 0, wording);
      if (isSeconded && terms.length > 1) return uses;
    }
    if (terms.length === 1) return uses;
    // A number that varies, such as a version, belongs to one document and not to the topic.
    return uses.length < 2 || /\d/.test(uses[0].gaps.join()) ? [] : uses;
  }

  /** Undoes capitals that come from a headline, from shouting or from the start of a sentence. */
  private restoreCapitals({ words }: Wording, terms: number[], inTitle: boolean): void {
    const opensName = words.length > 1 && isCapitalised(words.at(-1)!);
    words.forEach((word, at) => {
      if (!isCapitalised(word) || (!inTitle && (at > 0 || opensName) && !isShouted(word))) return;
      const usual = this.terms.spellings[terms[at]];
      const lower = word.toLowerCase();
      if (usual.toLowerCase() === lower) words[at] = usual;
      else if (!isCapitalised(usual)) words[at] = lower;
      else if (isShouted(word) && !isShouted(usual)) words[at] = word[0] + lower.slice(1);
    });
  }
}

function textOf({ words, gaps }: Wording): string {
  let text = words[0];
  for (let at = 1; at < words.length; at++) text += gaps[at - 1] + words[at];
  return text;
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
