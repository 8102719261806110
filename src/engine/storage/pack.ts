import { sharedArray } from '../runtime/shared-array';

const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};
type TypeName = keyof typeof ARRAY_TYPES;
type Values = InstanceType<(typeof ARRAY_TYPES)[TypeName]>;

/** Stands in the JSON for a typed array, whose bytes follow the JSON from this offset. */
interface ArrayPlace {
  $array: TypeName;
  offset: number;
  length: number;
}

const LENGTH_BYTES = 4;

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** Plain data and typed arrays as bytes: the JSON's length, the JSON, then the arrays. An array met twice is kept once. */
export function pack(data: unknown): Blob {
  const places = new Map<Values, ArrayPlace>();
  let offset = 0;
  const json = JSON.stringify(data, (_, value: Values) => {
    if (!ArrayBuffer.isView(value)) return value;
    if (!places.has(value)) {
      places.set(value, { $array: value[Symbol.toStringTag], offset, length: value.length });
      offset += value.byteLength;
    }
    return places.get(value);
  });
  const text = new TextEncoder().encode(json);
  // A Blob takes no shared memory, hence the copy.
  const arrays = new Uint8Array(offset);
  for (const [values, place] of places) arrays.set(bytesOf(values), place.offset);
  return new Blob([Uint32Array.of(text.length), text, arrays]);
}

/** Undoes `pack`, into shared arrays. Throws on bytes that it did not make. */
export function unpack(buffer: ArrayBuffer): unknown {
  const textLength = new DataView(buffer).getUint32(0, true);
  const text = new TextDecoder().decode(new Uint8Array(buffer, LENGTH_BYTES, textLength));
  const arrays = new Map<string, Values>();
  let unclaimed = buffer.byteLength;
  return JSON.parse(text, (_, value: ArrayPlace | null) => {
    if (!value?.$array) return value;
    const { $array, offset, length } = value;
    const key = `${$array} ${offset} ${length}`;
    if (!arrays.has(key)) {
      const type = ARRAY_TYPES[$array];
      const bytes = new Uint8Array(
        buffer,
        LENGTH_BYTES + textLength + offset,
        length * type.BYTES_PER_ELEMENT,
      );
      if ((unclaimed -= bytes.length) < 0) throw new RangeError('Arrays overlap');
      const values = sharedArray<Values>(type, length);
      bytesOf(values).set(bytes);
      arrays.set(key, values);
    }
    return arrays.get(key);
  });
}
