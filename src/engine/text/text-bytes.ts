import type { Texts } from './terms';

export function textBytes({ titles, texts }: Texts, from: number, to: number): number {
  return titles.offsets[to] - titles.offsets[from] + texts.offsets[to] - texts.offsets[from];
}

/** The end of the fewest documents from `from` on that hold so many bytes, or else of all. */
export function rowAfterBytes(corpus: Texts, from: number, bytes: number): number {
  let [low, high] = [from, corpus.size];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (textBytes(corpus, from, middle) < bytes) low = middle + 1;
    else high = middle;
  }
  return low;
}
