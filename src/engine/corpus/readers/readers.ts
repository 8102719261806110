import { once } from '../../memo';
import { isJsonLines, readJsonLines } from './json-lines';
import { PREAMBLE } from './json-value';
import type { Read, Source } from './reader';

interface Reader {
  /** `head` is the start of the file, as text. */
  recognises(head: string, source: Source): boolean | Promise<boolean>;
  /** Rarer readers bring their libraries only when they are needed. */
  load(): Promise<Read>;
}

const plainText = once(() => import('./plain-text'));

/** Formats that are not text. Zips other than workbooks have been unpacked by now. */
export const BINARY_READERS: Reader[] = [
  {
    recognises: (head) => head.startsWith('PK\x03\x04'),
    load: once(async () => (await import('./xlsx')).readXlsx),
  },
  {
    recognises: (head) => head.startsWith('PAR1\x15'),
    load: once(async () => (await import('./parquet')).readParquet),
  },
];

/** The first that recognises a text reads it. */
export const TEXT_READERS: Reader[] = [
  { recognises: isJsonLines, load: async () => readJsonLines },
  {
    recognises: (head) =>
      /^(\{\s*["}]|\[\s*(\{\s*["}]|\[\s*["\dn{[-]|\]|$|("[^"]*"|[\d.]+|null)\s*,))/.test(
        head.replace(PREAMBLE, ''),
      ),
    load: once(async () => (await import('./json')).readJson),
  },
  {
    recognises: (head) =>
      /^\s*<[^]*?<(channel|entry|item)[\s>]|^\s*<(\?xml|rss|feed|rdf:)/i.test(head) &&
      !/<html/i.test(head.slice(0, 300)),
    load: once(async () => (await import('./feed')).readFeed),
  },
  {
    recognises: async (head, source) => (await plainText()).isPlainText(head, source),
    load: async () => (await plainText()).readPlainText,
  },
  { recognises: () => true, load: once(async () => (await import('./delimited')).readDelimited) },
];
