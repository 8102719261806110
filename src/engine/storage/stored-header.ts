import type { StoredKind } from './problems';

const FIRST_LINE = /^hibana (project|model) (\d{1,9})\n/;
const FIRST_LINE_ROOM = 32;

/** What a file's first line says that it is, if it is one of Hibana's. */
export async function storedHeader(
  file: Blob,
): Promise<{ kind: StoredKind; version: number; length: number } | undefined> {
  const [line, kind, version] = FIRST_LINE.exec(await file.slice(0, FIRST_LINE_ROOM).text()) ?? [];
  return line ? { kind: kind as StoredKind, version: Number(version), length: line.length } : undefined;
}
