import type { Mark } from '../summaries/marked-text';
import { irregularForms, stemOf } from '../text/stem';

/** Text as it is searched: blind to case, width, accents on Latin letters and the kind of white space. */
export function foldText(text: string): string {
  const lower = /[^\0-\x7f]/.test(text)
    ? text
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .normalize('NFC')
        .toLowerCase()
        .replaceAll('’', "'")
    : text.toLowerCase();
  return lower.replace(/\s{2,}|[^\S ]/g, ' ');
}

/** One thing that a document must hold, or must not. */
export interface Needle {
  /** Folded. Every match begins with it. */
  start: string;
  excluded: boolean;
  /** A match must begin a word. Scripts without spaces match anywhere. */
  beginsWord: boolean;
  /** Whether a match may go on with these ASCII letters and digits. */
  allows(this: void, ending: string): boolean;
}

export interface Query {
  needles: Needle[];
  matches(text: string): boolean;
  marks(this: void, text: string): Mark[];
}

export function isWordCode(code: number): boolean {
  return (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39);
}

function inflections(word: string): Pick<Needle, 'start' | 'allows'> {
  const root = stemOf(word);
  let shared = 0;
  const forms = [word, ...irregularForms(root)];
  while (shared < root.length && forms.every((form) => form[shared] === root[shared])) shared++;
  // "Party" and "parties" part ways, and "hope" and "hoping", before their stem's last letter.
  const start = word.slice(
    0,
    shared > 3 && shared === root.length && /[iey]$/.test(root) ? shared - 1 : shared,
  );
  const verdicts = new Map<string, boolean>();
  const allows = (ending: string): boolean => {
    if (!verdicts.has(ending)) verdicts.set(ending, stemOf(start + ending) === root);
    return verdicts.get(ending)!;
  };
  return { start, allows };
}

function needleOf([, minus, quoted, , bare]: RegExpMatchArray): Needle {
  const isPrefix = bare?.endsWith('*');
  const start = (quoted ?? bare.replace(/\*+$/, '')).trim();
  const common = { excluded: minus === '-', beginsWord: isWordCode(start.charCodeAt(0)) };
  if (bare && /^[a-z]{3,}$/.test(bare)) return { ...common, ...inflections(bare) };
  const endsWord = !isPrefix && isWordCode(start.charCodeAt(start.length - 1));
  return { ...common, start, allows: (ending) => !endsWord || ending === '' };
}

function* hits({ start, beginsWord, allows }: Needle, folded: string): Generator<Mark> {
  for (let at = folded.indexOf(start); at >= 0; at = folded.indexOf(start, at + 1)) {
    if (beginsWord && isWordCode(folded.charCodeAt(at - 1))) continue;
    const after = at + start.length;
    let end = after;
    if (isWordCode(folded.charCodeAt(after - 1))) while (isWordCode(folded.charCodeAt(end))) end++;
    if (allows(folded.slice(after, end))) yield [at, end];
  }
}

/** What folds on its own: a run of ASCII, which keeps its length; white space; or one character with its marks. */
const PIECES = /((?:[!-~] ?)*[!-~](?![\p{M}\uff9e\uff9f]))|\s+|.[\p{M}\uff9e\uff9f]*/gsu;

/** The folded text, and where each of its units began in the original. */
function foldWithPlaces(text: string): { folded: string; places: number[] } {
  let folded = '';
  const places: number[] = [];
  for (const { 0: piece, 1: plain, index } of text.matchAll(PIECES)) {
    folded += foldText(piece);
    for (let at = index; places.length < folded.length; at += plain ? 1 : 0) places.push(at);
  }
  return { folded, places: [...places, text.length] };
}

const PARTS = /(-?)(?:["“「]([^"”」]*)(["”」]?)|(\S+))/g;

/** A query that asks for all that both do. A phrase left open in the first must not swallow the second. */
export function bothQueries(first: string, second: string): string {
  const last = [...foldText(first).matchAll(PARTS)].at(-1);
  return `${first}${last?.[3] === '' ? '"' : ''} ${second}`.trim();
}

/** Words, in any inflection, must all be there. "A phrase" is exact, word* is a prefix and -word excludes. */
export function compileQuery(typed: string): Query {
  const parts = foldText(typed).matchAll(PARTS);
  const needles = Array.from(parts, needleOf).filter(({ start }) => start !== '');
  return {
    needles,
    matches(text) {
      const folded = foldText(text);
      return needles.every((needle) => hits(needle, folded).next().done === needle.excluded);
    },
    marks(text) {
      const { folded, places } = foldWithPlaces(text);
      return needles
        .flatMap((needle) => (needle.excluded ? [] : [...hits(needle, folded)]))
        .map(([start, end]): Mark => [places[start], places[end]]);
    },
  };
}
