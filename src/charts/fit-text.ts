import { isolated } from '../messages/isolated';

/** The two faces of `charts.css`. */
const FACES = { plain: '400 12px', strong: '550 14px' };
type Face = keyof typeof FACES;

/** One for each face: setting a canvas's font costs more than measuring with it. */
const rulers: Partial<Record<Face, CanvasRenderingContext2D>> = {};

function newRuler(face: Face): CanvasRenderingContext2D {
  const ruler = document.createElement('canvas').getContext('2d')!;
  ruler.font = `${FACES[face]} ${getComputedStyle(document.body).fontFamily}`;
  return ruler;
}

export function textWidth(text: string, face: Face = 'plain'): number {
  return (rulers[face] ??= newRuler(face)).measureText(text).width;
}

const graphemes = new Intl.Segmenter();

function shortened(text: string, width: number, face: Face): string {
  if (textWidth(text, face) <= width) return text;
  const ends = Array.from(graphemes.segment(text.slice(0, 200)), ({ index }) => index);
  const cut = (end: number): string => `${text.slice(0, end).trimEnd()}…`;
  let low = 0;
  let high = ends.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (textWidth(cut(ends[middle]), face) <= width) low = middle;
    else high = middle - 1;
  }
  return cut(ends[low]);
}

/** A label, cut with an ellipsis if it is wider than `width`. SVG won't do that itself. */
export function fitText(text: string, width: number, face: Face = 'plain'): string {
  return isolated(shortened(text, width, face));
}

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** The text in lines no wider than `width`, broken between words and never before punctuation. */
export function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const { segment, isWordLike } of words.segment(text)) {
    if (lines.length === 0 || (isWordLike && textWidth(lines.at(-1) + segment) > width)) lines.push(segment);
    else lines[lines.length - 1] += segment;
  }
  return lines;
}
