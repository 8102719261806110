import { fileStem } from '../engine/corpus/file-stem';

/** Long enough for any browser to have begun reading the file. */
const KEPT_MS = 60_000;

/** A file name from the name of a corpus: "tickets.csv.gz" and "tagged.csv" give "tickets-tagged.csv". */
export function derivedName(source: string, ending: string): string {
  const stem = fileStem(source).replace(/[\p{Cc}\p{Bidi_Control}\\/:*?"<>|]+/gu, ' ');
  return `${stem.trim() || 'hibana'}-${ending}`;
}

/** Hands a file to the browser to save. */
export function download(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(contents);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
