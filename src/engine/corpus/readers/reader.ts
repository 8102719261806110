import type { TableChoices } from '../choices';
import type { FileFacts, TableBuilder } from '../table';

/** One unpacked file. Text is in UTF-8 by now. */
export interface Source {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** Whether it is the only file of this import. */
  isAlone: boolean;
  /** Takes the number of bytes that the file unpacks to, and refuses past the limit. */
  spend(bytes: number): void;
  /** Takes the share of the file that has been read. */
  report(fraction: number): void;
}

/** Adds a file's rows to the table. */
export type Read = (
  source: Source,
  table: TableBuilder,
  choices: TableChoices,
) => FileFacts | Promise<FileFacts>;
