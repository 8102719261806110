import { sharedArray } from '../runtime/shared-array';
import { COPY, DISTINCT, Likeness, SAME_START, TEMPLATE, type CopySources } from './likeness';

/** Short texts that differ only in names are a form letter if there are this many, and this share of all. */
const LEAST_MAILING = 25;
const LEAST_MAILING_SHARE = 0.001;
const KEYS = 4;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** A copy shares at least one of these: its whole text; its ordinary words; its start; its least hash of three terms. */
function fillKeys(
  { tokens, fingerprints }: CopySources,
  ordinary: Uint8Array,
  document: number,
  keys: Int32Array,
): void {
  const { offsets, indices } = tokens;
  const start = offsets[document];
  const end = offsets[document + 1];
  let words = 1;
  for (let at = start; at < end; at++)
    words = (words + Math.imul(mix(1, indices[at]), ordinary[indices[at]])) | 0;
  let head = 2;
  for (let at = start; at < Math.min(end, start + SAME_START - 1); at++) head = mix(head, indices[at]);
  let least = 0x7fffffff;
  for (let at = start + 2; at < end; at++) {
    least = Math.min(
      least,
      mix(Math.imul(indices[at - 1], 0x2c1b3c6d) ^ Math.imul(indices[at - 2], 0x297a2d39), indices[at]),
    );
  }
  keys[0] = mix(3, fingerprints[document] | 0);
  keys[1] = words;
  keys[2] = head;
  keys[3] = mix(4, least);
}

/** Compares each document with the latest originals that share a key with it, so the time is linear. */
class CopyFinder {
  /** For each document, the first of those that it would be one form letter with. */
  readonly forms: Uint32Array;
  private readonly sources: CopySources;
  private readonly likeness: Likeness;
  /** Open addressing: a key, then the latest original that has it, plus 1. */
  private readonly slots: Int32Array;
  private readonly keys = new Int32Array(KEYS);
  private readonly keySlots = new Int32Array(KEYS);

  constructor(sources: CopySources) {
    const size = sources.fingerprints.length;
    this.sources = sources;
    this.likeness = new Likeness(sources);
    this.slots = new Int32Array(2 << Math.ceil(Math.log2(1.15 * KEYS * size + 2)));
    this.forms = new Uint32Array(size);
  }

  /** An earlier document with the same text, or this one. Documents come in order. */
  originalOf(document: number): number {
    const { slots, keys, keySlots, forms, likeness } = this;
    const { offsets } = this.sources.tokens;
    forms[document] = document;
    if (offsets[document] === offsets[document + 1]) return document;
    const mask = slots.length - 1;
    fillKeys(this.sources, likeness.ordinary, document, keys);
    for (let at = 0, tried = -1; at < KEYS; at++) {
      let slot = (keys[at] << 1) & mask;
      while (slots[slot + 1] !== 0 && slots[slot] !== keys[at]) slot = (slot + 2) & mask;
      keySlots[at] = slot;
      const earlier = slots[slot + 1] - 1;
      if (earlier < 0 || earlier === tried) continue;
      tried = earlier;
      const verdict = likeness.compare(document, earlier);
      if (verdict === COPY) {
        forms[document] = forms[earlier];
        return earlier;
      }
      // Against the form's first text too, so that a chain of small changes can't drift.
      const joins = verdict === TEMPLATE && likeness.compare(document, forms[earlier]) !== DISTINCT;
      if (joins) forms[document] = Math.min(forms[document], forms[earlier]);
    }
    for (let at = 0; at < KEYS; at++) {
      slots[keySlots[at]] = keys[at];
      slots[keySlots[at] + 1] = document + 1;
    }
    return document;
  }
}

/** For each document, the first one with the same text: retweets, whole or cut short, and form letters. */
export function findOriginals(sources: CopySources): Uint32Array {
  const size = sources.fingerprints.length;
  const finder = new CopyFinder(sources);
  const { forms } = finder;
  const originals = sharedArray(Uint32Array, size);
  const mailings = new Uint32Array(size);
  for (let document = 0; document < size; document++) {
    originals[document] = finder.originalOf(document);
    // Exact copies don't count: a much-retweeted report is no form letter.
    const isVariant = sources.fingerprints[document] !== sources.fingerprints[originals[document]];
    if (originals[document] === document || isVariant) mailings[forms[document]]++;
  }
  const least = Math.max(LEAST_MAILING, LEAST_MAILING_SHARE * size);
  for (let document = 0; document < size; document++) {
    if (mailings[forms[document]] >= least) originals[document] = forms[document];
  }
  return originals;
}
