import { MOST_BYTES } from '../limits';
import { refuseAsDamaged, refuseInput } from '../problems';
import type { Gunzip } from './gzip';

export interface InputFile {
  /** Within a folder, with "/" between the parts. */
  name: string;
  blob: Blob | LazyBytes;
}

/** Bytes that are handed over as they are, whereas a `Blob` would copy them twice. */
interface LazyBytes {
  size: number;
  load(): Promise<Uint8Array<ArrayBuffer>>;
}

export async function bytesOf({ name, blob }: InputFile): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const bytes = 'load' in blob ? await blob.load() : new Uint8Array(await blob.arrayBuffer());
    // A plain view, since Node's subclass gives some methods another meaning.
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  } catch {
    return refuseInput({ kind: 'path-unreadable', path: name, missing: false });
  }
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
  return { name, blob: { size: bytes.length, load: async () => bytes } };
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
