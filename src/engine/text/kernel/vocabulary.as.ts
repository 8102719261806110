// Joins the terms of several shards, and picks each term's spelling. ../shards.ts is its only caller.
import { hashOf, lineEnd, List, Table } from './storage.as';

@unmanaged
class Spelling {
  term: u32;
  ownUses: u32;
  otherUses: u32;
  isQuiet: u32;
  start: u32;
  length: u32;

  /** Uses in running text decide; then not being shouted; then all uses; then shortness and small letters. */
  beats(rival: Spelling): bool {
    if (this.ownUses != rival.ownUses) return this.ownUses > rival.ownUses;
    if (this.isQuiet != rival.isQuiet) return this.isQuiet > rival.isQuiet;
    if (this.otherUses != rival.otherUses) return this.otherUses > rival.otherUses;
    if (this.length != rival.length) return this.length < rival.length;
    return memory.compare(texts.start + this.start, texts.start + rival.start, this.length) > 0;
  }
}

/** A line for each term. */
export const stems = new List();
export const winners = new List();
/** For each term of the latest shard, its number among all. */
export const numbers = new List();

const input = new List();
const texts = new List();
const candidates = new List();
const terms = new Table();
const candidateOf = new Table();

export function inputSpace(bytes: usize): usize {
  return input.reserve(bytes);
}

/** The input holds a shard's `uses`, its `termStems` and its `usedSpellings`, as documents.as.ts wrote them. */
export function addShard(usesBytes: usize, stemsBytes: usize): void {
  let at = input.start + usesBytes;
  numbers.bytes = 0;
  for (const end = at + stemsBytes; at < end;) {
    const length = lineEnd(at) - at;
    const slot = terms.claim(hashOf(at, length));
    if (slot.first == 0) {
      slot.first = <u32>terms.count;
      stems.addLine(at, length);
    }
    numbers.push(slot.first - 1);
    at += length + 1;
  }
  for (let use = input.start; use < input.start + usesBytes; use += 16) {
    const length = lineEnd(at) - at;
    const term = load<u32>(numbers.start + 4 * load<u32>(use));
    const slot = candidateOf.claim(hashOf(at, length) + 2 * <u64>term);
    const isNew = slot.first == 0;
    if (isNew) slot.first = <u32>(candidates.add(offsetof<Spelling>()) - candidates.start) + 1;
    const spelling = changetype<Spelling>(candidates.start + slot.first - 1);
    if (isNew) {
      spelling.term = term;
      spelling.start = <u32>texts.bytes;
      spelling.length = <u32>length;
      texts.addLine(at, length);
    }
    spelling.ownUses += load<u32>(use, 4);
    spelling.otherUses += load<u32>(use, 8);
    spelling.isQuiet |= load<u32>(use, 12);
    at += length + 1;
  }
}

export function electSpellings(): void {
  const best = heap.alloc(4 * terms.count);
  for (let at = candidates.start; at < candidates.start + candidates.bytes; at += offsetof<Spelling>()) {
    const spelling = changetype<Spelling>(at);
    const leader = best + 4 * spelling.term;
    if (load<usize>(leader) == 0 || spelling.beats(load<Spelling>(leader))) store<usize>(leader, at);
  }
  for (let term: usize = 0; term < terms.count; term++) {
    const spelling = load<Spelling>(best + 4 * term);
    winners.addLine(texts.start + spelling.start, spelling.length);
  }
}
