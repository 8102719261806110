import type { StringColumn } from '../corpus/string-column';
import type { Texts } from './terms';

const SAMPLED_DOCUMENTS = 2000;
const SAMPLED_BYTES = 200;
/** Below this share of documents, kana are quotations, and not worth loading a dictionary for. */
const LEAST_SHARE = 0.004;

function isKana(bytes: Uint8Array, at: number): boolean {
  const block = (bytes[at] << 8) | bytes[at + 1];
  return (
    (block >= 0xe381 && block <= 0xe383) || block === 0xefbe || (block === 0xefbd && bytes[at + 2] > 0xa5)
  );
}

/** Two kana, since one alone is often part of a face such as ¯\_(ツ)_/¯. */
function hasKana({ bytes, offsets }: StringColumn, row: number, reach: number): boolean {
  let count = 0;
  for (let at = offsets[row], end = Math.min(offsets[row + 1] - 2, at + reach); at < end; at++) {
    if (bytes[at] >= 0xe3 && isKana(bytes, at) && ++count === 2) return true;
  }
  return false;
}

/** Kana tell Japanese from Chinese. */
export function holdsJapanese({ size, titles, texts }: Texts): boolean {
  const sampled = Math.min(size, SAMPLED_DOCUMENTS);
  const reach = (SAMPLED_BYTES * SAMPLED_DOCUMENTS) / sampled;
  let found = 0;
  for (let step = 0; step < sampled; step++) {
    // A prime stride, so that languages that take turns in the file are all seen.
    const row = (step * 1_000_003) % size;
    if (hasKana(texts, row, reach) || hasKana(titles, row, reach)) found++;
  }
  return found > LEAST_SHARE * sampled;
}
