/** Readable bytes past the end of every list, so that a hash or a search may load a whole vector. */
const SLACK: usize = 16;

/** A growing block of memory. Nothing is freed: an instance of the kernel is dropped whole. */
@unmanaged
export class List {
  start: usize = heap.alloc(1024 + SLACK);
  bytes: usize = 0;
  capacity: usize = 1024;

  /** Makes room for `extra` more bytes, and returns where they go. `start` may move. */
  @inline
  reserve(extra: usize): usize {
    if (this.bytes + extra > this.capacity) this.grow(extra);
    return this.start + this.bytes;
  }

  @inline
  add(extra: usize): usize {
    const at = this.reserve(extra);
    this.bytes += extra;
    return at;
  }

  @inline
  push(value: u32): void {
    store<u32>(this.add(4), value);
  }

  /** Appends text and a line break. */
  addLine(text: usize, length: usize): void {
    const at = this.add(length + 1);
    for (let done: usize = 0; done < length; done += 16) v128.store(at + done, v128.load(text + done));
    store<u8>(at + length, 10);
  }

  grow(extra: usize): void {
    this.capacity = max(this.bytes + extra, 2 * this.capacity);
    const larger = heap.alloc(this.capacity + SLACK);
    memory.copy(larger, this.start, this.bytes);
    this.start = larger;
  }
}

/** 64 bits that stand for some text: among a million words, two collide once in ten million corpora. */
export function hashOf(text: usize, length: usize): u64 {
  let hash: u64 = 0x2545f4914f6cdd1d;
  let done: usize = 0;
  do {
    const wanted = i8x16.lt_u(
      i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15),
      i8x16.splat(<i8>min<usize>(length - done, 16)),
    );
    const block = v128.and(v128.load(text + done), wanted);
    hash = (hash ^ <u64>i64x2.extract_lane(block, 0)) * 0x9e3779b97f4a7c15;
    hash = (hash ^ (hash >> 32)) * 0xd6e8feb86659fd93;
    hash = (hash ^ (hash >> 29) ^ <u64>i64x2.extract_lane(block, 1)) * 0xbf58476d1ce4e5b9;
    hash ^= hash >> 31;
    done += 16;
  } while (done < length);
  return hash | 1;
}

@unmanaged
export class Slot {
  hash: u64;
  first: u32;
  second: u32;
}

/** From a hash to two numbers, by open addressing. */
@unmanaged
export class Table {
  mask: usize = (16 << 12) - 1;
  slots: usize = Table.allocate(16 << 12);
  count: usize = 0;

  /** The hash's slot, or else an empty one, whose `hash` is 0. */
  @inline
  find(hash: u64): Slot {
    let at = <usize>(hash >> 24) & this.mask & ~15;
    while (load<u64>(this.slots + at) != hash && load<u64>(this.slots + at) != 0) at = (at + 16) & this.mask;
    return changetype<Slot>(this.slots + at);
  }

  /** The hash's slot, with both numbers 0 if it is new. It is valid until the next call. */
  claim(hash: u64): Slot {
    if (this.count * 24 > this.mask) this.grow();
    const slot = this.find(hash);
    if (slot.hash == 0) this.count++;
    slot.hash = hash;
    return slot;
  }

  grow(): void {
    const end = this.slots + this.mask;
    let from = this.slots;
    // Touching fresh pages is slow, so a small table skips a size.
    this.mask = this.mask < 1 << 20 ? 4 * this.mask + 3 : 2 * this.mask + 1;
    this.slots = Table.allocate(this.mask + 1);
    for (; from < end; from += 16) {
      if (load<u64>(from) != 0) v128.store(changetype<usize>(this.find(load<u64>(from))), v128.load(from));
    }
  }

  /** Fresh memory is zero, since none is used twice. */
  static allocate(bytes: usize): usize {
    return heap.alloc(bytes);
  }
}

export function lineEnd(from: usize): usize {
  let at = from;
  while (load<u8>(at) != 10) at++;
  return at;
}
