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

/** For any host. Unlike `DecompressionStream`, fflate reads on through gzip files that were joined. */
export const portableGunzip: Gunzip = async (bytes, most) => {
  const { Gunzip } = await import('fflate');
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
