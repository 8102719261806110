import { FOREIGN, type Lexicon } from './lexicon';
import { ENGLISH, LANGUAGE_COUNT } from './stop-words';

const VOTES_BESIDE_ENGLISH = 3;
const votes = new Uint32Array(LANGUAGE_COUNT);

/**
 * The languages, as bits, whose stop words leave a text: those with the most stop words in it.
 * English is among them unless the text has next to none of its own. `words` are as in `WordReader.words`.
 */
export function languagesOf(words: Uint32Array, length: number, lexicon: Lexicon): number {
  const traits = lexicon.traits.values;
  const languages = lexicon.languages.values;
  votes.fill(0);
  for (let at = 0; at < length; at++) {
    const word = words[at] >>> 1;
    if (languages[word] === ENGLISH) votes[0]++;
    if (!(traits[word] & FOREIGN)) continue;
    for (let language = 1; language < LANGUAGE_COUNT; language++)
      votes[language] += (languages[word] >>> language) & 1;
  }
  let most = 0;
  let winners = 0;
  for (let language = 1; language < LANGUAGE_COUNT; language++) {
    if (votes[language] > most) winners = 0;
    most = Math.max(most, votes[language]);
    if (votes[language] === most) winners |= 1 << language;
  }
  if (most > 2 * votes[0]) return winners;
  const mixed = most >= votes[0] || (most >= VOTES_BESIDE_ENGLISH && 2 * most >= votes[0]);
  return mixed ? winners | ENGLISH : ENGLISH;
}
