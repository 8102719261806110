import { readJsonLines } from './json-lines';
import type { Read, Source } from './reader';

interface Reader {
  /** `head` is the start of the file, as text. */
  recognises(head: string, source: Source): boolean | Promise<boolean>;
  /** Rarer readers bring their libraries only when they are needed. */
  load(): Promise<Read>;
}

/** Formats that are not text. Zips other than workbooks have been unpacked by now. */
export const BINARY_READERS: Reader[] = [
  {
    recognises: (head) => head.startsWith('PK\x03\x04'),
    load: async () => (await import('./xlsx')).readXlsx,
  },
  {
    recognises: (head) => head.startsWith('PAR1\x15'),
    load: async () => (await import('./parquet')).readParquet,
  },
];

/** The first that recognises a text reads it. */
export const TEXT_READERS: Reader[] = [
  {
    // A second line that opens a record, or a first line that holds a whole one with more to come.
    recognises: (head) => /^\s*\{\s*"[^\n\r]*(\} *,? *[\n\r]\s*[^\s\]}"]|[^[,\s][\n\r]+\{")/.test(head),
    load: async () => readJsonLines,
  },
  {
    // Twitter's archive assigns its list to a variable.
    recognises: (head) => /^\s*(window\.[\w.]+ *= *)?(\{\s*["}]|\[\s*([[{\]"]|$|[\d.]+\s*,))/.test(head),
    load: async () => (await import('./json')).readJson,
  },
  {
    recognises: (head) => /^\s*<(\?xml|!--|rss|feed|rdf:)/i.test(head) && !/<html/i.test(head.slice(0, 1000)),
    load: async () => (await import('./feed')).readFeed,
  },
  {
    recognises: async (head, source) => (await import('./plain-text')).isPlainText(head, source),
    load: async () => (await import('./plain-text')).readPlainText,
  },
  { recognises: () => true, load: async () => (await import('./delimited')).readDelimited },
];
