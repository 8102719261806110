import { Parser } from 'htmlparser2';
import { stringAt, StringColumnBuilder, type StringColumn } from '../string-column';

const BLOCKS =
  'p div br hr li ul ol dl dt dd tr table blockquote pre h1 h2 h3 h4 h5 h6 section article header footer figure figcaption details summary';
const CELLS = 'td th';
const UNSEEN = 'script style head template noscript svg';
const INLINE =
  'a b i u s em strong span font code small sub sup inf mark cite q del ins abbr html body center img';

const [blocks, cells, unseen] = [BLOCKS, CELLS, UNSEEN].map((names) => new Set(names.split(' ')));
const KNOWN = [BLOCKS, CELLS, UNSEEN, INLINE].join(' ').replaceAll(' ', '|');
/** A closing tag, or one that needs none. "a < b", "List<String>" and "<jo@example.com>" are not HTML. */
const MARKUP = new RegExp(
  `</(?:${KNOWN})>|<(?:br|hr) ?/?>|^<p>|<p>\\w|<(?:img|a|p|div|span) [a-z-]+=|<!-- `,
  'i',
);
const ENTITY = /&(?:[a-z][a-z\d]{1,30}|#\d{1,7}|#x[\da-f]{1,6});/gi;
/** The parser takes time quadratic in the number of open tags, so it starts afresh at this many. */
const MOST_OPEN_TAGS = 2000;

function textOfHtml(html: string): string {
  let text = '';
  /** Where each open unseen element began. */
  const unseenFrom: number[] = [];
  let depth = 0;
  const part = (name: string): void => {
    text += blocks.has(name) ? '\n' : cells.has(name) ? ' ' : '';
  };
  const parser = new Parser({
    onopentagname(name) {
      depth++;
      if (unseen.has(name)) unseenFrom.push(text.length);
      part(name);
    },
    onclosetag(name, isImplied) {
      depth--;
      const from = unseen.has(name) ? unseenFrom.pop() : undefined;
      // A text that only mentions <script> never closes it, and must not lose its rest.
      if (from !== undefined && !isImplied) text = text.slice(0, from);
      part(name);
    },
    ontext(piece) {
      text += piece;
    },
  });
  for (const piece of html.split(/(?=<)/)) {
    if (depth > MOST_OPEN_TAGS) {
      parser.end();
      parser.reset();
    }
    parser.write(piece);
  }
  parser.end();
  return text;
}

const letters = new Map<string, string>();

function letterOf(entity: string): string {
  if (letters.has(entity)) return letters.get(entity)!;
  const letter = textOfHtml(entity);
  // In "&copyright;" the parser finds "&copy".
  if (letter.length > 2) return entity;
  if (!entity.includes('#')) letters.set(entity, letter);
  return letter;
}

/** Text without its HTML. Text that has none is returned as it is. */
export function plainText(text: string): string {
  if (MARKUP.test(text))
    return textOfHtml(text)
      .replace(/\s{2,}|[^\S ]/g, (space) => (space.includes('\n') ? '\n' : ' '))
      .trim();
  return text.replace(ENTITY, letterOf).trim();
}

const LESS_THAN = 0x3c;
const AMPERSAND = 0x26;
const EACH_BYTE = 0x01010101;
const HIGH_BITS = 0x80808080;

/** Where the next "<" or "&" is, or the end. Four bytes are ruled out at a time, since most texts have neither. */
function nextSign(bytes: Uint8Array, from: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = from;
  for (const last = bytes.length - 4; at <= last; at += 4) {
    const word = view.getInt32(at, true);
    const tags = word ^ (LESS_THAN * EACH_BYTE);
    const entities = word ^ (AMPERSAND * EACH_BYTE);
    if (((((tags - EACH_BYTE) & ~tags) | ((entities - EACH_BYTE) & ~entities)) & HIGH_BITS) !== 0) break;
  }
  while (at < bytes.length && bytes[at] !== LESS_THAN && bytes[at] !== AMPERSAND) at++;
  return at;
}

/** The column with HTML made plain; the very same column if it has none. */
export function withoutHtml(column: StringColumn): StringColumn {
  const { bytes, offsets } = column;
  const rows = offsets.length - 1;
  const plain = new StringColumnBuilder();
  for (let row = 0, sign = nextSign(bytes, 0); sign < bytes.length; row++) {
    if (sign >= offsets[row + 1]) continue;
    sign = nextSign(bytes, offsets[row + 1]);
    const written = stringAt(column, row);
    const text = plainText(written);
    if (text === written) continue;
    plain.copy(column, plain.length, row);
    plain.push(text);
  }
  if (plain.length === 0) return column;
  plain.copy(column, plain.length, rows);
  return plain.build();
}
