import { clockOf, MINUTE, startOfStep, stepOf, timeExtent } from '../corpus/clock';
import type { Corpus, Precision } from '../corpus/corpus';
import { forEachString, stringAt, type StringColumn } from '../corpus/string-column';
import { Hash } from '../numbers/hash';
import { everyIndex } from '../numbers/sparse-rows';

const ROWS_SAMPLED = 50;
const LONGEST_TRAIT = 80;
const FEWEST_TO_SHOW_A_REPEAT = 5;

export function idsOf({ ids }: Corpus): string[] {
  const all: string[] = [];
  forEachString(ids, (id) => all.push(id));
  return all;
}

/** Whether the ids come from a column. Row numbers start again in every file and identify nothing. */
export function hasOwnIds({ size, ids, columns }: Corpus): boolean {
  const rows = Array.from({ length: ROWS_SAMPLED }, (_, at) => Math.floor((at * size) / ROWS_SAMPLED));
  return columns.some(
    ({ values }) =>
      rows.filter((row) => stringAt(values, row) === stringAt(ids, row)).length > ROWS_SAMPLED / 2,
  );
}

/** A 53-bit hash of a row's title and text, blind to white space. */
function wordingOf({ titles, texts }: Corpus, row: number): number {
  const hash = new Hash();
  for (const { bytes, offsets } of [titles, texts])
    for (let at = offsets[row]; at < offsets[row + 1]; at++) if (bytes[at] > 0x20) hash.add(bytes[at]);
  return (hash.low >>> 0) * 2 ** 21 + (hash.high >>> 11);
}

/** A row's short cells, such as its shop or its author. Those with digits are left out: dates and numbers get respelt. */
function traitsOf(columns: StringColumn[], row: number): string {
  const cells = columns.map((column) =>
    column.offsets[row + 1] - column.offsets[row] > LONGEST_TRAIT ? '' : stringAt(column, row),
  );
  return cells.map((cell) => (/\d/.test(cell) ? '' : cell.toLowerCase().replace(/\s+/g, ''))).join('\n');
}

/** Pairs rows of equal key one to one, and gives those of each side that are left. */
function unpaired(
  [older, newer]: Uint32Array[],
  keyOf: (side: number, row: number) => string,
): Uint32Array[] {
  const waiting = new Map<string, number[]>();
  for (const row of older) {
    const key = keyOf(0, row);
    if (!waiting.get(key)?.push(row)) waiting.set(key, [row]);
  }
  const newerLeft = newer.filter((row) => waiting.get(keyOf(1, row))?.pop() === undefined);
  return [Uint32Array.from([...waiting.values()].flat()), newerLeft];
}

/** The rows of `newer` that `older` lacks. In doubt a row counts as new: doubling it loses nothing. */
export function unseenRows(older: Corpus, newer: Corpus, precision: Precision): Uint32Array {
  const sides = [older, newer];
  const clock = clockOf([0], precision);
  const momentOf = (side: number, row: number): number => {
    const time = sides[side].times[row];
    // Spreadsheets drop the seconds when they save a file again.
    return precision === 'time' ? Math.floor(time / MINUTE) : stepOf(clock, time);
  };
  const all = everyIndex(newer.size);

  if (sides.every(hasOwnIds)) {
    const rowOfId = new Map(idsOf(older).map((id, row) => [id, row]));
    const twins = idsOf(newer).map((id) => rowOfId.get(id));
    const isThere = (row: number): boolean =>
      twins[row] !== undefined && momentOf(0, twins[row]) === momentOf(1, row);
    const there = all.filter(isThere);
    const unedited = there.filter((row) => wordingOf(older, twins[row]!) === wordingOf(newer, row));
    // Ids that start again in each file meet by chance, and then their texts differ.
    const numberAlike =
      twins.every((twin) => twin === undefined) || (there.length > 0 && 2 * unedited.length >= there.length);
    if (numberAlike) return all.filter((row) => !isThere(row));
  }

  const [first, last] = timeExtent(newer.times);
  const slack = Math.max(MINUTE, precision === 'time' ? 0 : startOfStep(clock, 2));
  const nearby = everyIndex(older.size).filter(
    (row) => older.times[row] >= first - slack && older.times[row] <= last + slack,
  );
  const shared = older.columns.flatMap(({ name, values }) => {
    const namesake = newer.columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
    return namesake ? [[values, namesake.values]] : [];
  });
  const traitColumns = [0, 1].map((side) => shared.map((pair) => pair[side]));
  const textKey = (side: number, row: number): string =>
    `${momentOf(side, row)} ${wordingOf(sides[side], row)}`;
  const notIdentical = unpaired(
    [nearby, all],
    (side, row) => `${textKey(side, row)} ${traitsOf(traitColumns[side], row)}`,
  );
  const [, notWordedAlike] = unpaired(notIdentical, textKey);

  // The same words from another shop are another row, unless the file repeats the period and a status has changed.
  const repeats = newer.size - notWordedAlike.length;
  const [olderFirst, olderLast] = timeExtent(older.times);
  const overlap = newer.times.filter((time) => time >= olderFirst && time <= olderLast).length;
  return repeats >= FEWEST_TO_SHOW_A_REPEAT && 2 * repeats >= overlap ? notWordedAlike : notIdentical[1];
}
