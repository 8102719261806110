import { offsetsOf, rowCount } from '../numbers/sparse-rows';
import { GrowingArray } from '../runtime/growing-array';
import type { Terms } from '../text/terms';
import { termNumbers } from '../text/vocabulary';

export type Words = Pick<Terms, 'stems' | 'tokens' | 'titleLengths'>;

const RUNS = /(?<katakana>[ァ-ー]+)|[\u3041-\u309f\u3400-\u9fff々]+/g;

/** A Japanese compound's pairs of kanji and triples of katakana, through which 非同期処理 resembles 同期. */
export function piecesOf(stem: string): string[] {
  const pieces = new Set<string>();
  for (const { 0: run, groups } of stem.matchAll(RUNS)) {
    const length = Math.min(run.length, groups!.katakana ? 3 : 2);
    for (let at = 0; at + length <= run.length; at++) pieces.add(run.slice(at, at + length));
  }
  pieces.delete(stem);
  return [...pieces];
}

/** The same documents, with each word followed by its pieces. */
export function withPieces({ stems, tokens, titleLengths }: Words): Words {
  const numbers = termNumbers(stems);
  const pieces = stems.map((stem) =>
    piecesOf(stem).map((piece) => numbers.get(piece) ?? numbers.set(piece, numbers.size).size - 1),
  );
  const indices = new GrowingArray(Uint32Array);
  const lengths = new Uint32Array(rowCount(tokens));
  const longerTitles = titleLengths.slice();
  for (let row = 0; row < lengths.length; row++) {
    for (let at = tokens.offsets[row]; at < tokens.offsets[row + 1]; at++) {
      const own = pieces[tokens.indices[at]];
      indices.push(tokens.indices[at]);
      for (const piece of own) indices.push(piece);
      lengths[row] += 1 + own.length;
      if (at - tokens.offsets[row] < titleLengths[row]) longerTitles[row] += own.length;
    }
  }
  return {
    stems: [...numbers.keys()],
    tokens: { offsets: offsetsOf(lengths), indices: indices.view() },
    titleLengths: longerTitles,
  };
}
