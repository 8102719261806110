export const canShareMemory: boolean = typeof SharedArrayBuffer !== 'undefined';

interface TypedArrayClass<Values> {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): Values;
}

interface TypedArray {
  set(values: ArrayLike<number>, offset?: number): void;
}

/** A typed array that reaches other threads without a copy, wherever the host allows that. */
export function sharedArray<Values>(type: TypedArrayClass<Values>, length: number): Values {
  if (!canShareMemory) return new type(length);
  const overBuffer = type as unknown as new (buffer: SharedArrayBuffer) => Values;
  return new overBuffer(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
}

/** The parts, end to end, in one shared array. */
export function sharedCopy<Values extends TypedArray>(
  type: TypedArrayClass<Values>,
  ...parts: ArrayLike<number>[]
): Values {
  const whole = sharedArray(
    type,
    parts.reduce((length, part) => length + part.length, 0),
  );
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
