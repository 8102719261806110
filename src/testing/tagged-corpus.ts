import { DAY } from '../engine/corpus/clock';
import { corpusOf, type Corpus, type NewDocument } from '../engine/corpus/corpus';
import { seededRandom } from '../engine/numbers/random';
import extractTerms from '../engine/text/extract-terms.task';
import { defaultTextSettings } from '../engine/text/settings';
import type { Terms } from '../engine/text/terms';
import { runInline } from './context';

const SUBJECTS = {
  billing: 'invoice refund charge receipt payment card',
  shipping: 'parcel courier delivery tracking warehouse box',
  login: 'password account reset email locked code',
  storm: 'wind rain flood outage roof weather',
};
const FILLER = 'please help thanks customer order question team soon issue hello'.split(' ');

/**
 * Tickets through a year, each with its subject as a tag; `noise` is the share tagged at random instead.
 * Only the date tells "spring storm" from "autumn storm".
 */
export function taggedTickets(size: number, seed: number = 1, noise: number = 0): NewDocument[] {
  const random = seededRandom(seed);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
  return Array.from({ length: size }, (_, at) => {
    const [subject, words] = pick(Object.entries(SUBJECTS));
    const tag = random() < noise ? pick(Object.keys(SUBJECTS)) : subject;
    return {
      time: Date.UTC(2024, 0, 1) + Math.floor((365 * at) / size) * DAY,
      text: Array.from({ length: 8 }, (_word, place) => pick(place % 2 ? FILLER : words.split(' '))).join(
        ' ',
      ),
      tags: [tag === 'storm' ? `${2 * at < size ? 'spring' : 'autumn'} storm` : tag],
    };
  });
}

export async function withTerms(documents: NewDocument[]): Promise<{ corpus: Corpus; terms: Terms }> {
  const corpus = corpusOf(documents);
  return { corpus, terms: await runInline(extractTerms, { corpus, settings: defaultTextSettings }) };
}
