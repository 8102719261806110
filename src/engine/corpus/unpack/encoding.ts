import { once } from '../../memo';
import { refuseInput } from '../problems';
import { concatenate } from './gzip';

type Bytes = Uint8Array<ArrayBuffer>;

const CANDIDATES = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'cp932',
  'euc-jp',
  'cp1252',
];

const START = 64;
const SURROUNDINGS = 16;
const MOST_EVIDENCE = 1 << 15;
const BLOCK = 1 << 20;
const SPACE = 0x20;
const HIGH_BITS = 0x80808080;
/** No byte below this is part of a longer character, except in UTF-16, which the file's start gives away. */
const LOWEST_TRAIL = 0x40;

/**
 * The detector is slow on megabytes, and ASCII only dilutes what it has to go on. So it gets the file's start
 * and then the stretches that hold other bytes, however late they come.
 */
function evidenceIn(bytes: Bytes): Bytes {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const parts: Uint8Array[] = [];
  // Every position stays even, for the sake of UTF-16. The two spare bytes tell the detector of a cut.
  for (let start = 0, end = START, room = MOST_EVIDENCE + 2; start < bytes.length && room > 0;) {
    while (bytes[end - 1] >= LOWEST_TRAIL && end - start < room) end += 2;
    parts.push(bytes.subarray(start, end));
    room -= end - start;
    let next = end;
    while (next + 4 <= bytes.length && (view.getInt32(next) & HIGH_BITS) === 0) next += 4;
    [start, end] = [Math.max(end, next - SURROUNDINGS), next + SURROUNDINGS];
  }
  const evidence = concatenate(parts);
  // The detector takes whatever begins with "BM" for a bitmap, "BMW recalls" too. Real ones show in their other bytes.
  if (/[A-Z]/.test(String.fromCharCode(evidence[0]))) evidence[0] = SPACE;
  return evidence;
}

export const loadDetector = once(() => import('jschardet'));
const loadDecoders = once(() => import('iconv-lite'));

async function detect(bytes: Bytes): Promise<string | null> {
  const { chardet } = await loadDetector();
  const { encoding } = chardet.detect(evidenceIn(bytes), {
    maxBytes: MOST_EVIDENCE,
    includeEncodings: CANDIDATES,
  });
  return encoding && encoding.toLowerCase().replace('cp932', 'shift_jis');
}

/** Text in UTF-8 without a byte order mark, and the encoding that it came in. Undefined for a binary file. */
export async function toUtf8(
  bytes: Bytes,
  chosen?: string,
): Promise<{ bytes: Bytes; encoding: string } | undefined> {
  const encoding = chosen?.toLowerCase() ?? (await detect(bytes));
  if (!encoding) return undefined;
  if (/^(ascii|utf-?8(-sig)?)$/.test(encoding))
    return {
      bytes: bytes.subarray(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0),
      encoding: 'utf-8',
    };

  const { default: iconv } = await loadDecoders();
  if (!iconv.encodingExists(encoding)) return refuseInput({ kind: 'unknown-encoding', encoding });
  // The detector calls both byte orders "utf-16", and iconv-lite leaves it to us to say which.
  const decoder = iconv.getDecoder(encoding, {
    defaultEncoding: bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le',
  });
  const encoder = iconv.getEncoder('utf-8');
  const parts: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += BLOCK)
    parts.push(encoder.write(decoder.write(bytes.subarray(at, at + BLOCK))));
  parts.push(encoder.write(decoder.end() ?? ''));
  return { bytes: concatenate(parts), encoding };
}
