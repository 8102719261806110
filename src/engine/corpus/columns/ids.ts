import { Hash } from '../../numbers/hash';
import { forEachString, StringColumnBuilder, type StringColumn } from '../string-column';

export interface Ids {
  ids: StringColumn;
  /** How many ids repeated an earlier one and were given a suffix. */
  repeatedIds: number;
}

/** Whether every string is filled and unlike the others, by a hash table of rows: no string is decoded. */
function areAllDistinct({ bytes, offsets }: StringColumn): boolean {
  const rows = offsets.length - 1;
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * rows + 1))).fill(-1);
  const isSame = (row: number, other: number): boolean => {
    const length = offsets[row + 1] - offsets[row];
    if (length !== offsets[other + 1] - offsets[other]) return false;
    for (let at = 0; at < length; at++)
      if (bytes[offsets[row] + at] !== bytes[offsets[other] + at]) return false;
    return true;
  };
  for (let row = 0; row < rows; row++) {
    if (offsets[row] === offsets[row + 1]) return false;
    const hash = new Hash();
    for (let at = offsets[row]; at < offsets[row + 1]; at++) hash.add(bytes[at]);
    let slot = (hash.low ^ (hash.low >>> 15)) & (slots.length - 1);
    for (; slots[slot] >= 0; slot = (slot + 1) & (slots.length - 1))
      if (isSame(row, slots[slot])) return false;
    slots[slot] = row;
  }
  return true;
}

/**
 * The file's own ids, made unique: a blank becomes the row's number and a repeat gets "-2", "-3".
 * `rows` gives each document's row in the table.
 */
export function uniqueIds(own: StringColumn | undefined, rows: Uint32Array): Ids {
  if (own && areAllDistinct(own)) return { ids: own, repeatedIds: 0 };
  const ids = new StringColumnBuilder();
  if (!own) {
    for (const row of rows) ids.push(String(row + 1));
    return { ids: ids.build(), repeatedIds: 0 };
  }
  // The last suffix that each id was given; 0 until its first owner has been met.
  const suffixes = new Map<string, number>();
  forEachString(own, (id) => suffixes.set(id, 0));
  let repeatedIds = 0;
  forEachString(own, (written, at) => {
    const stem = written || String(rows[at] + 1);
    let suffix = suffixes.get(stem);
    let id = stem;
    if (suffix !== undefined && (suffix > 0 || !written)) {
      suffix ||= 1;
      while (suffixes.has(id)) id = `${stem}-${++suffix}`;
      if (written) repeatedIds++;
      if (suffixes.get(stem)! > 0) suffixes.set(stem, suffix);
    }
    suffixes.set(id, 1);
    ids.push(id);
  });
  return { ids: ids.build(), repeatedIds };
}
