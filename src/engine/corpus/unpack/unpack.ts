import { MOST_BYTES } from '../limits';
import { refuseAsDamaged, refuseInput } from '../problems';
import type { Gunzip } from './gzip';

export interface InputFile {
  /** Within a folder, with "/" between the parts. */
  name: string;
  blob: Pick<Blob, 'size' | 'arrayBuffer'>;
}

/** Counts unpacked bytes against the limit. */
export class Allowance {
  left: number = MOST_BYTES;

  readonly spend = (bytes: number): void => {
    this.left -= bytes;
    if (this.left < 0) refuseInput({ kind: 'too-many-bytes' });
  };
}

/** What file managers and office programs leave in folders. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.(?!\.?\/)|__MACOSX\/|~\$|Thumbs\.db$|desktop\.ini$)|\/$/i.test(path);
}

/** "2.txt" before "10.txt", the same in every locale. */
export function inNameOrder<Named extends { name: string }>(files: Named[]): Named[] {
  const keyed = files.map((file) => ({
    file,
    key: file.name.replace(/\d+/g, (digits) => digits.padStart(20, '0')),
  }));
  return keyed
    .sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key))
    .map(({ file }) => file);
}

export function fileOf(name: string, bytes: Uint8Array<ArrayBuffer>): InputFile {
  const isWhole = bytes.length === bytes.buffer.byteLength;
  return {
    name,
    blob: { size: bytes.length, arrayBuffer: async () => (isWhole ? bytes : new Uint8Array(bytes)).buffer },
  };
}

/** The files in a gzip or a zip; undefined if the bytes are neither. */
export async function unpack(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  allowance: Allowance,
  gunzip: Gunzip,
): Promise<InputFile[] | undefined> {
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    const unpacked = await gunzip(bytes, allowance.left + bytes.length).catch((error: unknown) =>
      refuseAsDamaged(error, name, 'gzip'),
    );
    if (!unpacked) return refuseInput({ kind: 'too-many-bytes' });
    allowance.spend(unpacked.length - bytes.length);
    return [fileOf(name, unpacked)];
  }
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b || !(bytes[2] === 3 || bytes[2] === 5)) return undefined;
  const { decodeNames, isOfficeDocument, unzip } = await import('./zip');
  const archive = { name, bytes, spend: allowance.spend };
  if (isOfficeDocument(archive)) return undefined;
  const entries = unzip(archive, (entry) => !isClutter(entry));
  const names = await decodeNames(Object.keys(entries));
  return inNameOrder(
    Object.values(entries).map((content, at) => fileOf(names[at].replaceAll('\\', '/'), content)),
  );
}
