import type { Mention, Phrase, PhraseBuilder } from './phrases';

/** One of a topic's typical words, from which a phrase may grow. */
export interface Seed {
  term: number;
  mentions: Mention[];
  weight: number;
}

/** By the number of phrases. A third is taken only if the label still fits a row of the timeline. */
const LONGEST_LABELS = [0, Infinity, 42, 36];
const MOST_PHRASES = 3;
/** A label this long, of two phrases, needs no third. */
const LONG_ENOUGH = 25;
/** A second and a third phrase must weigh this much of the first. */
const LEAST_WEIGHTS = [0, 0.04, 0.13];
/** A label should say both who or where, and what. */
const SAME_KIND = 0.55;
/** A phrase worth no more than this, such as an adjective, is never the third. */
const PADDING = 0.3;
const UNSPACED = /[\u3041-\u9fff]/;
const SAME_START = 5;

/** Whether two words are plainly one thing: "Catalan" and "Catalonia", "floods" and "#qldfloods". */
function overlap(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (UNSPACED.test(short)) return long.includes(short);
  return (
    short.length > 3 &&
    (long.includes(short) ||
      long.startsWith(short.slice(0, Math.max(Math.min(SAME_START, short.length - 1), 4))))
  );
}

export function textOf(phrases: Phrase[]): string {
  const texts = phrases.map(({ text }) => text);
  const text = texts.join(texts.some((part) => UNSPACED.test(part)) ? '、' : ', ');
  return text.replace(/^\p{Ll}+(?=[\s,'’-]|$)/u, (word) => word[0].toUpperCase() + word.slice(1));
}

/** A Japanese character is as wide as two Latin ones. */
function widthOf(text: string): number {
  return text.length + (text.match(/[\u3001-\u9fff]/g)?.length ?? 0);
}

/** The same for the same terms in any order. */
export function keyOf(phrases: Phrase[]): number {
  let key = 0;
  for (const { terms } of phrases)
    for (const term of terms) key += Math.imul(term + 1, 0x9e3779b1 ^ (term << 9)) >>> 0;
  return key;
}

function isPartOf(part: Phrase, whole: Phrase): boolean {
  const inCompound = UNSPACED.test(part.text) && whole.text.includes(part.text);
  return inCompound || part.terms.every((term) => whole.terms.includes(term));
}

/** The label with one more phrase, which may swallow a shorter one; none if it would repeat itself or overflow. */
function extended(chosen: Phrase[], phrase: Phrase, stems: string[]): Phrase[] | undefined {
  const others = chosen.filter((earlier) => !isPartOf(earlier, phrase));
  const repeats = others.some(({ terms }) =>
    terms.some((term) => phrase.terms.some((other) => term === other || overlap(stems[term], stems[other]))),
  );
  const swallowed = chosen.findIndex((earlier) => !others.includes(earlier));
  const longer = others.toSpliced(swallowed < 0 ? others.length : swallowed, 0, phrase);
  return repeats || widthOf(textOf(longer)) > LONGEST_LABELS[longer.length] ? undefined : longer;
}

/** Takes phrases greedily by weight until the label is full, and its key is not among `usedKeys`. */
export function choosePhrases(
  seeds: Seed[],
  builder: PhraseBuilder,
  stems: string[],
  usedKeys: Set<number>,
): Phrase[] {
  let left = seeds.map((seed) => ({ seed, phrase: builder.guess(seed.term), isGrown: false }));
  let chosen: Phrase[] = [];
  let firstWorth = 0;
  let isFull = false;
  let isUsed = false;
  while (left.length > 0 && (isUsed || !isFull)) {
    const names = chosen.filter(({ isName }) => isName).length;
    const damping = SAME_KIND ** chosen.length;
    const worths = left.map(
      ({ seed, phrase }) =>
        seed.weight * phrase.worth * (names === (phrase.isName ? chosen.length : 0) ? damping : 1),
    );
    const worth = Math.max(...worths);
    const best = left[worths.indexOf(worth)];
    if (!isUsed && worth < LEAST_WEIGHTS[chosen.length] * firstWorth) break;
    if (!best.isGrown) {
      // Grown only now that it may win, which can lower its worth.
      best.phrase = builder.grow(best.seed.term, best.seed.mentions);
      best.isGrown = true;
      continue;
    }
    firstWorth ||= worth;
    const isPadding = !isUsed && chosen.length > 1 && best.phrase.worth <= PADDING;
    left = left.filter(({ seed }) => !best.phrase.terms.includes(seed.term));
    // A full label that is taken gives up its last phrase for one that tells it apart.
    const longer = extended(isFull ? chosen.slice(0, -1) : chosen, best.phrase, stems);
    if (!longer && best.phrase.terms.length > 1) {
      // After "Colorado Springs", "Colorado wildfire" won't do, but "wildfire" will.
      const word = builder.guess(best.seed.term);
      if (!word.isName) left.push({ ...best, phrase: word });
    }
    if (!longer || isPadding) continue;
    chosen = longer;
    isFull = chosen.length === MOST_PHRASES || (chosen.length > 1 && widthOf(textOf(chosen)) >= LONG_ENOUGH);
    isUsed = usedKeys.has(keyOf(chosen));
  }
  return chosen;
}
