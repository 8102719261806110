import { MOST_DEPTH } from '../limits';
import { hasUnescapedMarkup } from '../markup-start';
import { refuseInput } from '../problems';
import { isFields } from './records';

/** A record is parsed whole, so it must fit in memory several times over. */
export const LONGEST_RECORD = 250_000_000;
const STRING_OR_ODDITY =
  /"[^"\\]*(?:\\[^][^"\\]*)*"|,(?=\s*[\]}])|-?Infinity|NaN|(?<![\d.e+-])-?\d{16,}(?![\d.e])/g;

/** People leave a last comma and Python writes NaN, which JSON forbids; and whole numbers past 2^53, such as ids, would lose digits. */
function mend(text: string): string {
  return text.replace(STRING_OR_ODDITY, (token) =>
    token.startsWith('"') ? token : token === ',' ? '' : /\d/.test(token) ? `"${token}"` : 'null',
  );
}

function hasLostDigits(value: unknown, depth: number, file: string): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object' || value === null) return false;
  if (depth > MOST_DEPTH) refuseInput({ kind: 'nested-too-deep', file });
  let found = false;
  for (const item of Array.isArray(value) ? value : Object.values(value))
    if (typeof item !== 'string' && hasLostDigits(item, depth + 1, file)) found = true;
  return found;
}

function tryParse(text: () => string): unknown {
  try {
    return JSON.parse(text());
  } catch {
    return undefined;
  }
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string, file: string): unknown {
  const value = tryParse(() => text);
  if (value !== undefined && !hasLostDigits(value, 1, file)) return value;
  const mended = tryParse(() => mend(text));
  hasLostDigits(mended, 1, file);
  return mended;
}

const NOTE = String.raw`(?://|#|${'```'})[^\n]*`;
/** A comment, or the fence of a code block that was copied along. */
export const NOTE_LINE: RegExp = new RegExp(`^${NOTE}$`);
/** What may stand before the JSON. Twitter's archive assigns its list to a variable. */
export const PREAMBLE: RegExp = new RegExp(String.raw`^\s*(?:${NOTE}\n\s*)*(?:window\.[\w.]+ *= *)?`);

const OWN_START = /^\{"id":"[^"]*","date":"[^"]*","title":"/;
const OWN_FIELDS = 'id,date,title,text,tags,topics';

/** Whether a file, of which this is the first line, is spelled exactly as `hibana read` writes. */
export function isOwnOutput(line: string, record: unknown, file: Uint8Array): boolean {
  return (
    OWN_START.test(line) &&
    isFields(record) &&
    Object.keys(record).join() === OWN_FIELDS &&
    !hasUnescapedMarkup(file)
  );
}
