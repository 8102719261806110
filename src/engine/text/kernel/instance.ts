/** The address of a `List` of storage.as.ts. */
export type List = WebAssembly.Global;

const INITIAL_PAGES = 32;
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const modules = new WeakMap<Uint8Array, WebAssembly.Module>();

/** A kernel with a memory of its own. Views of that memory last only until the kernel next runs. */
export class KernelInstance<Exports> {
  readonly exports: Exports;
  private readonly memory = new WebAssembly.Memory({ initial: INITIAL_PAGES });
  private view = new Uint8Array(0);

  constructor(code: Uint8Array<ArrayBuffer>, callbacks: WebAssembly.ModuleImports = {}) {
    const module = modules.get(code) ?? new WebAssembly.Module(code);
    modules.set(code, module);
    const abort = (): never => {
      throw new RangeError('The tokeniser ran out of memory');
    };
    const imports = { env: { memory: this.memory, abort }, 'caller.as': callbacks };
    this.exports = new WebAssembly.Instance(module, imports).exports as Exports;
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    // Growth empties the old view.
    if (this.view.length === 0) this.view = new Uint8Array(this.memory.buffer);
    return this.view;
  }

  /** Copies arrays in, end to end. */
  write(space: (bytes: number) => number, parts: ArrayBufferView[]): void {
    let at = space(parts.reduce((length, part) => length + part.byteLength, 0));
    for (const { buffer, byteOffset, byteLength } of parts) {
      this.bytes.set(new Uint8Array(buffer, byteOffset, byteLength), at);
      at += byteLength;
    }
  }

  bytesOf(list: List): Uint8Array<ArrayBuffer> {
    const [start, length] = this.headOf(list);
    return this.bytes.subarray(start, start + length);
  }

  numbersOf(list: List): Uint32Array<ArrayBuffer> {
    const [start, length] = this.headOf(list);
    return new Uint32Array(this.memory.buffer, start, length / 4);
  }

  linesOf(list: List): string[] {
    const lines = decoder.decode(this.bytesOf(list)).split('\n');
    lines.pop();
    return lines;
  }

  textAt(from: number, to: number): string {
    return decoder.decode(this.bytes.subarray(from, to));
  }

  /** A list's start and its length in bytes, which may be lowered. */
  headOf(list: List): Uint32Array {
    return new Uint32Array(this.memory.buffer, list.value, 2);
  }
}
