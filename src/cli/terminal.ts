import { MARKUP_START } from '../engine/corpus/markup-start';

// Control characters and direction overrides in users' text could redraw or reorder the terminal.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}

function jsonLine(value: unknown): string {
  const escape = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(UNPRINTABLE, escape).replace(MARKUP_START, escape)}\n`;
}

export function printJson(value: unknown): void {
  process.stdout.write(jsonLine(value));
}

const CHUNK_LENGTH = 1 << 16;

/** JSON Lines, written no faster than the reader takes them. */
export async function printJsonLines(values: Iterable<unknown>): Promise<void> {
  let chunk = '';
  for (const value of values) {
    chunk += jsonLine(value);
    if (chunk.length < CHUNK_LENGTH) continue;
    await new Promise((written) => process.stdout.write(chunk, written));
    chunk = '';
  }
  process.stdout.write(chunk);
}

export function warn(message: string): void {
  process.stderr.write(`hibana: ${printable(message)}\n`);
}
