export const UNKNOWN_TERM = -1;

/** Each stem's term. Texts read with the settings of a `Vocabulary` find their terms in it through this. */
export function termNumbers(stems: string[]): Map<string, number> {
  const numbers = new Map<string, number>();
  stems.forEach((stem, term) => numbers.set(stem, term));
  return numbers;
}
