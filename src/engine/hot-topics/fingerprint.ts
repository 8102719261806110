import { Hash } from '../numbers/hash';

/** The id of a topic that has these documents. */
export function fingerprint(documents: Uint32Array): string {
  const hash = new Hash();
  for (const document of documents.toSorted()) hash.add(document);
  return [hash.low, hash.high].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}
