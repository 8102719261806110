// The two inner loops of communities.ts, its only caller. Every `usize` parameter is the address of an array.

/** A move must gain more than rounding could. */
const LEAST_GAIN: f64 = 1e-9;

function u32At(array: usize, at: u32): u32 {
  return load<u32>(array + (at << 2));
}

function setU32(array: usize, at: u32, value: u32): void {
  store<u32>(array + (at << 2), value);
}

/** Side by side, so that one cache miss fetches both. */
@unmanaged
class Community {
  /** The weight of the links to it from the node at hand. */
  pull: f64;
  total: f64;
}

function communityAt(communities: usize, label: u32): Community {
  return changetype<Community>(communities + (label << 4));
}

/** Moves nodes to their best communities until none gains by moving. True if any did. */
export function moveNodes(
  size: u32,
  offsets: usize,
  indices: usize,
  values: usize,
  strengths: usize,
  labels: usize,
  scale: f64,
  communities: usize,
  touched: usize,
  queue: usize,
  queued: usize,
): bool {
  memory.fill(communities, 0, size << 4);
  memory.fill(queued, 1, size);
  for (let node: u32 = 0; node < size; node++) {
    communityAt(communities, u32At(labels, node)).total += load<f64>(strengths + (node << 3));
    setU32(queue, node, node);
  }
  let moved = false;
  for (let head: u32 = 0, tail: u32 = 0, waiting = size; waiting > 0;) {
    if (head % WARMED_TOGETHER == 0) {
      const until = min(head + WARMED_TOGETHER, size);
      setU32(touched, 0, warm(queue, head, until, offsets, indices, values, strengths));
    }
    const node = u32At(queue, head);
    head = head + 1 == size ? 0 : head + 1;
    waiting--;
    store<u8>(queued + node, 0);
    const start = u32At(offsets, node);
    const end = u32At(offsets, node + 1);
    // The labels are fetched in a loop of their own, so that their cache misses overlap.
    for (let at = start; at < end; at++) setU32(touched, at - start, u32At(labels, u32At(indices, at)));
    for (let at = start; at < end; at++)
      communityAt(communities, u32At(touched, at - start)).pull += <f64>load<f32>(values + (at << 2));

    const own = u32At(labels, node);
    const home = communityAt(communities, own);
    const strength = load<f64>(strengths + (node << 3));
    const cost = strength / scale;
    home.total -= strength;
    let best = own;
    let bestGain = home.pull - cost * home.total + LEAST_GAIN;
    // A label that comes again has lost its pull, and so can't beat its first turn.
    for (let at: u32 = 0; at < end - start; at++) {
      const label = u32At(touched, at);
      const community = communityAt(communities, label);
      const gain = community.pull - cost * community.total;
      community.pull = 0;
      if (gain > bestGain) {
        best = label;
        bestGain = gain;
      }
    }
    communityAt(communities, best).total += strength;
    if (best == own) continue;
    setU32(labels, node, best);
    moved = true;
    for (let at = start; at < end; at++) {
      const other = u32At(indices, at);
      const joins = <u32>(load<u8>(queued + other) == 0) & <u32>(u32At(touched, at - start) != best);
      store<u8>(queued + other, load<u8>(queued + other) | <u8>joins);
      // The node itself has left the queue, so this place is free.
      setU32(queue, tail, other);
      tail += joins;
      if (tail == size) tail = 0;
      waiting += joins;
    }
  }
  return moved;
}

const WARMED_TOGETHER: u32 = 64;

/** WebAssembly can't prefetch. Reading many nodes' links in one burst lets their waits for memory overlap instead. */
function warm(
  nodes: usize,
  from: u32,
  to: u32,
  offsets: usize,
  indices: usize,
  values: usize,
  strengths: usize,
): u32 {
  let sum: u32 = 0;
  for (let at = from; at < to; at++) {
    const node = u32At(nodes, at);
    const start = u32At(offsets, node);
    const last = u32At(offsets, node + 1);
    const middle = (start + last) >> 1;
    sum +=
      u32At(strengths, node << 1) + u32At(indices, start) + u32At(indices, middle) + u32At(indices, last);
    sum += u32At(values, start) + u32At(values, middle) + u32At(values, last);
  }
  return sum;
}

/** Writes the graph with one node for each of `size` communities, whose nodes `memberOffsets` and `members` list. */
export function contract(
  size: u32,
  offsets: usize,
  indices: usize,
  values: usize,
  strengths: usize,
  labels: usize,
  memberOffsets: usize,
  members: usize,
  coarseOffsets: usize,
  coarseIndices: usize,
  coarseValues: usize,
  coarseStrengths: usize,
  sums: usize,
  touched: usize,
): void {
  memory.fill(sums, 0, size << 2);
  let length: u32 = 0;
  for (let label: u32 = 0; label < size; label++) {
    const first = length;
    let strength: f64 = 0;
    // Never 0, so that the links inside the community are not listed.
    store<f32>(sums + (label << 2), 1);
    for (let member = u32At(memberOffsets, label); member < u32At(memberOffsets, label + 1); member++) {
      if (member % WARMED_TOGETHER == 0) {
        const until = min(member + WARMED_TOGETHER, u32At(memberOffsets, size));
        setU32(touched, 0, warm(members, member, until, offsets, indices, values, strengths));
      }
      const node = u32At(members, member);
      strength += load<f64>(strengths + (node << 3));
      const start = u32At(offsets, node);
      const end = u32At(offsets, node + 1);
      for (let at = start; at < end; at++) setU32(touched, at - start, u32At(labels, u32At(indices, at)));
      for (let at = start; at < end; at++) {
        const other = u32At(touched, at - start);
        const sum = load<f32>(sums + (other << 2));
        setU32(coarseIndices, length, other);
        length += <u32>(sum == 0);
        store<f32>(sums + (other << 2), sum + load<f32>(values + (at << 2)));
      }
    }
    store<f32>(sums + (label << 2), 0);
    for (let at = first; at < length; at++) {
      const sum = sums + (u32At(coarseIndices, at) << 2);
      store<f32>(coarseValues + (at << 2), load<f32>(sum));
      store<f32>(sum, 0);
    }
    store<f64>(coarseStrengths + (label << 3), strength);
    setU32(coarseOffsets, label + 1, length);
  }
}
