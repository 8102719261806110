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

const BLOCK = 1 << 20;

export const loadDetector = once(() => import('jschardet'));
const loadDecoders = once(() => import('iconv-lite'));

async function detect(bytes: Bytes): Promise<string | null> {
  const { chardet } = await loadDetector();
  const { encoding } = chardet.detect(bytes, {
    maxBytes: bytes.length,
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
