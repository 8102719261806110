const PAGE_BYTES = 65_536;
const CACHE_LINE_BYTES = 64;

interface ArrayClass<Values> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Values;
}

type Plan = Record<string, readonly [type: ArrayClass<unknown>, length: number]>;

export type Arrays<Lengths extends Plan> = { [Name in keyof Lengths]: InstanceType<Lengths[Name][0]> };

/** Starts a kernel on a memory that holds the planned arrays, zeroed. Their `byteOffset`s are its pointers. */
export function startKernel<const Lengths extends Plan>(
  module: WebAssembly.Module,
  plan: Lengths,
): { exports: unknown; arrays: Arrays<Lengths> } {
  let end = 0;
  const places = Object.entries(plan).map(([name, [type, length]]) => {
    const start = end;
    // Each array starts a cache line, and spare room after it lets a kernel work in whole SIMD vectors.
    end += CACHE_LINE_BYTES * (Math.ceil((length * type.BYTES_PER_ELEMENT) / CACHE_LINE_BYTES) + 1);
    return { name, type, start, length };
  });
  const memory = new WebAssembly.Memory({ initial: Math.ceil(end / PAGE_BYTES) });
  const arrays = places.map(({ name, type, start, length }) => [
    name,
    new type(memory.buffer, start, length),
  ]);
  return {
    exports: new WebAssembly.Instance(module, { env: { memory } }).exports,
    arrays: Object.fromEntries(arrays) as Arrays<Lengths>,
  };
}
