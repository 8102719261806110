// Normalised pointwise mutual information, as in Lau, Newman and Baldwin (2014), "Machine reading tea leaves".
import { offsetsOf, rowCount } from '../numbers/sparse-rows';
import type { Tokens } from './model';

export const COHERENCE_WORDS = 10;
// Evenly spaced documents with this many words tell as much as all of them.
const MOST_TOKENS = 2_000_000;

/** For each list and each set of its words, how many documents hold exactly that set. */
function tallySets({ rows, terms }: Tokens, lists: number[][], stride: number): Uint32Array {
  const uses = new Uint32Array(terms);
  for (const word of lists.flat()) uses[word]++;
  const starts = offsetsOf(uses);
  const places = new Uint32Array(starts[terms]);
  lists.forEach((words, list) =>
    words.forEach(
      (word, rank) => (places[starts[word] + --uses[word]] = (list << COHERENCE_WORDS) | (1 << rank)),
    ),
  );
  const tally = new Uint32Array(lists.length << COHERENCE_WORDS);
  const held = new Uint32Array(lists.length);
  const touched = new Uint32Array(lists.length);
  for (let row = 0; row < rowCount(rows); row += stride) {
    let count = 0;
    for (let at = rows.offsets[row], end = rows.offsets[row + 1]; at < end; at++) {
      for (let place = starts[rows.indices[at]]; place < starts[rows.indices[at] + 1]; place++) {
        const list = places[place] >> COHERENCE_WORDS;
        if (held[list] === 0) touched[count++] = list;
        held[list] |= places[place];
      }
    }
    while (count-- > 0) {
      tally[held[touched[count]]]++;
      held[touched[count]] = 0;
    }
  }
  return tally;
}

/** How much more than chance each list's words share documents: −1 never, 0 by chance, 1 always. */
export function coherences(words: Tokens, lists: number[][]): number[] {
  const stride = Math.ceil(words.rows.indices.length / MOST_TOKENS);
  const documents = Math.ceil(rowCount(words.rows) / stride);
  const tally = tallySets(words, lists, stride);
  return lists.map(({ length }, list) => {
    const shareWith = (wanted: number): number => {
      let holders = 0;
      for (let set = wanted; set < 1 << length; set = (set + 1) | wanted)
        holders += tally[(list << COHERENCE_WORDS) | set];
      return holders / documents;
    };
    const alone = Array.from({ length }, (_, rank) => shareWith(1 << rank));
    let sum = 0;
    for (let one = 0; one < length; one++) {
      for (let other = 0; other < one; other++) {
        const both = shareWith((1 << one) | (1 << other));
        if (both === 0) sum -= 1;
        else if (both < 1) sum += Math.log(both / alone[one] / alone[other]) / -Math.log(both);
      }
    }
    return length < 2 ? 0 : sum / ((length * (length - 1)) / 2);
  });
}
