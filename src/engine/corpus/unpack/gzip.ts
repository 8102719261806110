import { once } from '../../memo';

type Bytes = Uint8Array<ArrayBuffer>;

/** Unpacks gzip. Gives undefined if that would take more than `most` bytes, and throws if it is damaged. */
export type Gunzip = (bytes: Bytes, most: number) => Promise<Bytes | undefined>;

export function concatenate(parts: Uint8Array[]): Bytes {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** Packed bytes unpack to at most a thousand times as many, so this bounds the step past the limit. */
const STEP = 1 << 16;
const loadInflater = once(() => import('fflate'));

/** For any host. A browser's own gives up on gzip files that were joined end to end. */
export const portableGunzip: Gunzip = async (bytes, most) => {
  const { Gunzip } = await loadInflater();
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new Gunzip((part) => {
    parts.push(part);
    length += part.length;
  });
  for (let at = 0; at < bytes.length; at += STEP) {
    stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (length > most) return undefined;
  }
  return concatenate(parts);
};
