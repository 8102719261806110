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

const STRETCH = 1 << 12;
const MOST_EVIDENCE = 1 << 16;
const BLOCK = 1 << 20;
const HIGH_BITS = 0x80808080;
/** No byte below this is part of a longer character, except in UTF-16, which the file's start gives away. */
const LOWEST_TRAIL = 0x40;

/**
 * The detector is slow on megabytes, and learns nothing from ASCII. So it gets the file's start and then the
 * stretches that hold other bytes, however late they come.
 */
function evidenceIn(bytes: Bytes): Bytes {
  if (bytes.length <= MOST_EVIDENCE) return bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const parts: Uint8Array[] = [];
  for (let start = 0, end = 0, taken = 0; start < bytes.length && taken < MOST_EVIDENCE; start = end) {
    end = Math.min(start + STRETCH, bytes.length);
    // Every length stays even, for the sake of UTF-16.
    const longest = Math.min(end + STRETCH, bytes.length);
    while (end < longest && bytes[end - 1] >= LOWEST_TRAIL) end = Math.min(end + 2, longest);
    let bits = 0;
    let at = start;
    for (; at + 4 <= end; at += 4) bits |= view.getInt32(at);
    for (; at < end; at++) bits |= bytes[at];
    if (start > 0 && (bits & HIGH_BITS) === 0) continue;
    parts.push(bytes.subarray(start, end));
    taken += end - start;
    // A cut inside a character is harmless only at the very end.
    if (bytes[end - 1] >= LOWEST_TRAIL) break;
  }
  return concatenate(parts);
}

async function detect(bytes: Bytes): Promise<string | null> {
  const { chardet } = await import('jschardet');
  const evidence = evidenceIn(bytes);
  const { encoding } = chardet.detect(evidence, { maxBytes: evidence.length, includeEncodings: CANDIDATES });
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

  const { default: iconv } = await import('iconv-lite');
  if (!iconv.encodingExists(encoding)) return refuseInput({ kind: 'unknown-encoding', encoding });
  const decoder = iconv.getDecoder(encoding);
  const encoder = iconv.getEncoder('utf-8');
  const parts: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += BLOCK)
    parts.push(encoder.write(decoder.write(bytes.subarray(at, at + BLOCK))));
  parts.push(encoder.write(decoder.end() ?? ''));
  return { bytes: concatenate(parts), encoding };
}
