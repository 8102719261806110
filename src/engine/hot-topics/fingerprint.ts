/** Two FNV-style hashes of a set of documents: the id of a topic that has them. */
export function fingerprint(documents: Uint32Array): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (const document of documents.toSorted()) {
    low = Math.imul(low ^ document, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ document, 0x85ebca6b);
  }
  return [low, high].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}
