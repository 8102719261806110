/** Where objects in a list keep their label. */
const NAME_KEYS = ['name', 'display_name', 'label', 'title', 'text', 'tag', 'term', 'value', 'slug'];
const NOTHING = /^(NaN|nan|null|NULL|None|NA|N\/A|n\/a|#N\/A|-|character\(0\))$/;
/** JSON and Python lists, Python tuples and sets, PostgreSQL arrays, R vectors. */
const LIST = /^(?:\[([^]*)\]|\{([^]*)\}|c\(([^]*)\)|\((['"][^]*)\))$/;
const PLAIN_LIST = /^\["[^"\\]+"(?:,"[^"\\]+"){0,100}\]$/;
/** As in: "Smith, Jo", Elections. */
const QUOTED_ITEM = /(^|, *)"[^",]*,[^"]{0,200}"(,|$)/;
const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'`;
const ITEM = new RegExp(String.raw`u?(${QUOTED})|[^,\s][^,]*`, 'g');
const NAMED_ITEM = new RegExp(String.raw`['"](?:${NAME_KEYS.join('|')})['"]: *u?(${QUOTED})`, 'g');
/** No list of tags is this long, and the patterns above would crawl on one. */
const LONGEST_LITERAL = 20_000;

const STRONG_SEPARATORS = ';；|｜\n\t';
const COMMAS = ',，、､\u3000';

function namesIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [];
  const fields = value as Record<string, unknown>;
  // GraphQL wraps each item in a "node".
  const name = [...NAME_KEYS, 'node'].map((key) => fields[key]).find(Boolean) ?? Object.values(fields)[0];
  const inner = typeof name === 'object' && name ? (name as Record<string, unknown>).name : name;
  return typeof inner === 'string' ? [inner] : [];
}

function unquote(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(/\\(?:x([\da-f]{2})|u([\da-f]{4})|(.))/gi, (_, short?: string, long?: string, letter?: string) =>
      letter === undefined ? String.fromCharCode(parseInt(short ?? long!, 16)) : letter,
    );
}

/** The items of a cell that is written as a list. They are never split further. */
function listItems(cell: string): string[] | undefined {
  // The commonest list by far, and one that needs no parser.
  if (PLAIN_LIST.test(cell)) return cell.slice(2, -2).split('","');
  if (/^(<[^<>]+>){1,100}$/.test(cell)) return cell.slice(1, -1).split('><');
  const inside = LIST.exec(cell)?.slice(1).join('') ?? (QUOTED_ITEM.test(cell) ? cell : undefined);
  if (inside === undefined) return undefined;
  try {
    return [JSON.parse(cell) as unknown].flat(2).flatMap(namesIn);
  } catch {
    // "[bug] [urgent]" is no list.
    if (cell.length > LONGEST_LITERAL || /^[^'"]*\]/.test(inside)) return undefined;
    if (/^\s*\{/.test(inside)) return Array.from(inside.matchAll(NAMED_ITEM), ([, name]) => unquote(name));
    return Array.from(inside.matchAll(ITEM), ([item, quoted]) =>
      quoted ? unquote(quoted) : NOTHING.test(item) ? '' : item,
    );
  }
}

/** Makes the function that lists a cell's tags. */
export function tagParser(separators: string): (cell: string) => string[] {
  const escaped = Array.from(separators, (letter) => `\\u{${letter.codePointAt(0)!.toString(16)}}`);
  const separator = new RegExp(`[${escaped.join('')}]`, 'u');
  const split = (cell: string): string[] =>
    NOTHING.test(cell)
      ? []
      : cell
          .split(separator)
          .flatMap((part) => (/^\s*[#＃]\S/.test(part) ? part.split(/(?:^|\s)[#＃]|[#＃](?=\p{L})/u) : part));
  return (cell) => {
    const tags: string[] = [];
    for (const item of listItems(cell) ?? split(cell)) {
      const tag = item.trim();
      if (tag) tags.push(tag);
    }
    return tags;
  };
}

/** Help desks part tags by spaces: then there are fewer words than ways to combine them, or underscores. */
function arePartedBySpaces(cells: string[]): boolean {
  const spaced = cells.filter((cell) => cell.includes(' '));
  if (spaced.length === 0 || cells.some((cell) => cell !== cell.toLowerCase())) return false;
  const words = new Set(cells.flatMap((cell) => cell.split(' ')));
  return spaced.some((cell) => cell.includes('_')) || words.size < new Set(cells).size;
}

/** The separators that a column's cells use. */
export function guessSeparators(sample: string[]): string {
  const cells = sample.filter((cell) => !listItems(cell));
  const has = (cell: string, letters: string): boolean =>
    Array.from(letters).some((one) => cell.includes(one));
  // In "Smith, Jo; Elections" the comma belongs to a name.
  if (cells.some((cell) => has(cell, STRONG_SEPARATORS) && cell.includes(',')))
    return STRONG_SEPARATORS + COMMAS.slice(1);
  const usual = STRONG_SEPARATORS + COMMAS;
  return !cells.some((cell) => has(cell, usual)) && arePartedBySpaces(cells) ? `${usual} ` : usual;
}
