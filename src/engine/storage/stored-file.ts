import * as v from 'valibot';
import { withMemoryExplained } from '../runtime/problems';
import { pack, unpack } from './pack';
import { refuseStorage, type StoredKind } from './problems';
import { storedHeader } from './stored-header';

/** A kind of file that users keep. See docs/file-formats.md. */
export interface StoredFormat<Data> {
  kind: StoredKind;
  version: number;
  schema: v.GenericSchema<unknown, Data>;
}

const MOST_UNPACKED_BYTES = 2 ** 31 - 1;

export async function writeStoredFile<Data>(
  { kind, version }: StoredFormat<Data>,
  data: Data,
): Promise<Blob> {
  const zipped = new Response(pack(data).stream().pipeThrough(new CompressionStream('gzip')));
  return new Blob([`hibana ${kind} ${version}\n`, await zipped.blob()]);
}

function unzipped(file: Blob): Promise<ArrayBuffer> {
  let bytes = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((bytes += chunk.length) > MOST_UNPACKED_BYTES)
        throw new RangeError('Larger than any file that Hibana writes');
      output.enqueue(chunk);
    },
  });
  return new Response(
    file.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(bounded),
  ).arrayBuffer();
}

/** Stored data of the given version, checked against its format. Anything amiss is a refusal. */
export async function checkStored<Data>(
  format: StoredFormat<Data>,
  version: number,
  load: () => Promise<unknown>,
): Promise<Data> {
  const wanted = format.kind;
  if (version > format.version) refuseStorage({ kind: 'stored-file-newer', wanted, version });
  try {
    return v.parse(format.schema, await load(), { abortEarly: true });
  } catch (error) {
    // A sound file must not be called damaged, and perhaps deleted, because the memory is full.
    if (error instanceof RangeError && /allocation failed/i.test(error.message))
      throw withMemoryExplained(error);
    return refuseStorage({ kind: 'stored-file-damaged', wanted });
  }
}

export async function readStoredFile<Data>(format: StoredFormat<Data>, file: Blob): Promise<Data> {
  const header = await storedHeader(file);
  if (header?.kind !== format.kind)
    refuseStorage({ kind: 'stored-file-foreign', wanted: format.kind, found: header?.kind });
  return checkStored(format, header.version, async () => unpack(await unzipped(file.slice(header.length))));
}
