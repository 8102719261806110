export type Stage =
  | 'read'
  | 'text'
  | 'network'
  | 'search'
  | 'significance'
  | 'describe'
  | 'sample'
  | 'train'
  | 'suggest'
  | 'write';

export interface Progress {
  stage: Stage;
  /** From 0 to 1, where it is known. */
  fraction?: number;
  /** Set once, when the stage ends. */
  seconds?: number;
}

/** What the host (a browser worker, the command line, a test) lends to the engine. */
export interface Context {
  readonly threads: number;
  /** Runs input i on thread i % threads, where thread 0 is the caller's. Results keep the inputs' order. */
  spread<Input, Output>(task: Task<Input, Output>, inputs: Input[]): Promise<Output[]>;
  report(progress: Progress): void;
  /** A file that the build packed, such as a dictionary or a sample. */
  readAsset(name: string): Promise<Uint8Array<ArrayBuffer>>;
}

/**
 * Work that any thread can run. It is the default export of `<name>.task.ts`, which is how a worker
 * finds it. Input, output and events must survive structured cloning.
 */
export interface Task<Input, Output, Event = never> {
  readonly name: string;
  run(input: Input, context: Context, emit: (event: Event) => void): Output | Promise<Output>;
}

export function defineTask<Input, Output, Event = never>(
  name: string,
  run: Task<Input, Output, Event>['run'],
): Task<Input, Output, Event> {
  return { name, run };
}

export function ignore(): void {}

/** Runs one stage of a job, and reports its start and its duration. */
export async function timed<Result>(
  context: Context,
  stage: Stage,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  context.report({ stage });
  const started = performance.now();
  const result = await work();
  context.report({ stage, fraction: 1, seconds: (performance.now() - started) / 1000 });
  return result;
}

/** One of `parts` equal shares of a job. */
export interface Share {
  part: number;
  parts: number;
}

/** The same input once for each thread, each with its share. */
export function shares<Input>(input: Input, parts: number): (Input & Share)[] {
  return Array.from({ length: parts }, (_, part) => ({ ...input, part, parts }));
}
