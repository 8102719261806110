import * as v from 'valibot';
import type { StringColumn } from '../corpus/string-column';
import type { Rows, SparseRows } from '../numbers/sparse-rows';
import { TOKENIZERS, type TextSettings } from '../text/settings';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

const allFinite = <Values extends Float32Array | Float64Array>(values: Values): boolean =>
  values.every(Number.isFinite);

export const floats: Schema<Float32Array> = v.pipe(v.instance(Float32Array), v.check(allFinite));
export const doubles: Schema<Float64Array> = v.pipe(v.instance(Float64Array), v.check(allFinite));
export const strings: Schema<string[]> = v.array(v.string());
const integers = v.instance(Uint32Array);

function cutsUp(offsets: Uint32Array, length: number): boolean {
  return (
    offsets[0] === 0 &&
    offsets.at(-1) === length &&
    offsets.every((offset, at) => !at || offset >= offsets[at - 1])
  );
}

export const rows: Schema<Rows> = v.pipe(
  v.object({ offsets: integers, indices: integers }),
  v.check(({ offsets, indices }) => cutsUp(offsets, indices.length)),
);

export const sparseRows: Schema<SparseRows> = v.pipe(
  v.object({ offsets: integers, indices: integers, values: floats }),
  v.check(
    ({ offsets, indices, values }) => cutsUp(offsets, indices.length) && values.length === indices.length,
  ),
);

export const stringColumnSchema: Schema<StringColumn> = v.pipe(
  v.object({ offsets: integers, bytes: v.instance(Uint8Array) }),
  v.check(({ offsets, bytes }) => cutsUp(offsets, bytes.length)),
);

export const textSettings: Schema<TextSettings> = v.object({
  tokenizer: v.picklist(TOKENIZERS),
  japanese: v.optional(v.boolean()),
  ignored: v.optional(strings),
  synonyms: v.optional(v.array(strings)),
  phrases: v.optional(strings),
});

export function hasShape({ offsets, indices }: Rows, rowCount: number, columns: number): boolean {
  return offsets.length === rowCount + 1 && indices.every((column) => column < columns);
}
