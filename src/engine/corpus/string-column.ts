import { GrowingArray } from '../runtime/growing-array';
import { sharedCopy } from '../runtime/shared-array';

/** Strings as UTF-8, end to end, so that threads share them and the JavaScript heap stays small. */
export interface StringColumn {
  bytes: Uint8Array;
  offsets: Uint32Array;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const MOST_BYTES_PER_UNIT = 3;

export class StringColumnBuilder {
  private readonly bytes = new GrowingArray(Uint8Array);
  private readonly offsets = new GrowingArray(Uint32Array);

  constructor() {
    this.offsets.push(0);
  }

  push(text: string): void {
    const { bytes } = this;
    if (text) {
      bytes.reserve(text.length * MOST_BYTES_PER_UNIT);
      bytes.length += encoder.encodeInto(text, bytes.values.subarray(bytes.length)).written;
    }
    this.offsets.push(bytes.length);
  }

  build(): StringColumn {
    return {
      bytes: sharedCopy(Uint8Array, this.bytes.view()),
      offsets: sharedCopy(Uint32Array, this.offsets.view()),
    };
  }
}

export function stringColumn(texts: Iterable<string>): StringColumn {
  const builder = new StringColumnBuilder();
  for (const text of texts) builder.push(text);
  return builder.build();
}

export function stringAt({ bytes, offsets }: StringColumn, row: number): string {
  // Browsers refuse to decode shared memory, so this decodes a copy.
  return offsets[row] === offsets[row + 1] ? '' : decoder.decode(bytes.slice(offsets[row], offsets[row + 1]));
}
