export type Mark = [start: number, end: number];

/** A text and the stretches of it to highlight. */
export interface MarkedText {
  text: string;
  marks: Mark[];
}

/** Where a text is not shown whole, words are marked in this many of its first characters. */
export const MARKED_LENGTH = 3000;

const EXCERPT_LENGTH = 220;
const LEAD_IN = 50;

/** A position near `at` that splits neither a spaced word nor a surrogate pair. */
function breakNear(text: string, at: number): number {
  if (at >= text.length) return text.length;
  const space = text.indexOf(' ', at);
  if (space >= 0 && space - at < 20) return space;
  return /[\udc00-\udfff]/.test(text[at]) ? at + 1 : at;
}

/** By where they start, the longer first. */
export function inOrder(marks: Mark[]): Mark[] {
  return marks.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]);
}

/** A few lines that show the first mark. */
export function excerptOf(
  { text, marks: unsorted }: MarkedText,
  length: number = EXCERPT_LENGTH,
): MarkedText {
  const marks = inOrder(unsorted);
  const first = marks[0]?.[0] ?? 0;
  const start = first < length / 2 ? 0 : breakNear(text, first - LEAD_IN);
  const end = breakNear(text, start + length);
  const lead = start > 0 ? '…' : '';
  const shift = lead.length - start;
  return {
    text: `${lead}${text.slice(start, end)}${end < text.length ? '…' : ''}`,
    marks: marks.filter(([, to]) => to <= end).map(([from, to]) => [from + shift, to + shift]),
  };
}

/** What stands for a document in one line: its title, else how it begins. */
export function headlineOf({ title, text }: { title: string; text: string }): string {
  return excerptOf({ text: title || text, marks: [] }).text;
}
