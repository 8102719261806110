import { strToU8, unzipSync, type UnzipFileInfo, type Unzipped } from 'fflate';
import { refuseAsDamaged } from '../problems';
import type { Source } from '../readers/reader';
import { textOf } from '../readers/text-blocks';
import { toUtf8 } from './encoding';

type Archive = Pick<Source, 'name' | 'bytes' | 'spend'>;

/** What workbooks and other office documents, which are zips too, have at their top. */
const OFFICE_PARTS = new Set(['[Content_Types].xml', 'xl/workbook.xml', 'META-INF/manifest.xml']);

function listEntries({ name, bytes }: Archive): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(bytes, { filter: (entry) => !entries.push(entry) });
  } catch (error) {
    refuseAsDamaged(error, name, 'ZIP');
  }
  return entries;
}

export function isOfficeDocument(archive: Archive): boolean {
  return listEntries(archive).some(({ name }) => OFFICE_PARTS.has(name));
}

/** The sizes are declared, and binding, so the limit is checked before anything is unpacked. */
export function unzip(archive: Archive, isWanted: (name: string) => boolean): Unzipped {
  let unpacked = 0;
  for (const { name, size, originalSize } of listEntries(archive))
    if (isWanted(name)) unpacked += Math.max(size, originalSize);
  archive.spend(unpacked - archive.bytes.length);
  try {
    return unzipSync(archive.bytes, { filter: ({ name }) => isWanted(name) });
  } catch (error) {
    return refuseAsDamaged(error, archive.name, 'ZIP');
  }
}

/** Windows and macOS store names in an encoding that they don't declare; fflate gives those byte by byte. */
export async function decodeNames(names: string[]): Promise<string[]> {
  const joined = names.join('\n');
  if (!/[\x80-\xff]/.test(joined) || /[\u0100-\uffff]/.test(joined)) return names;
  const utf8 = await toUtf8(strToU8(joined, true));
  const decoded = utf8 && textOf(utf8.bytes).split('\n');
  return decoded?.length === names.length ? decoded : names;
}
