import { readFile } from 'node:fs/promises';
import { ignore, type Context, type Task } from '../engine/runtime/task';

/** Splits work as `threads` threads would, but runs the shares in turn on this one. */
export function inlineContext(threads: number = 1): Context {
  return {
    threads,
    async spread(task, inputs) {
      const results = [];
      for (const input of inputs) results.push(await task.run(input, inlineContext(), ignore));
      return results;
    },
    report: ignore,
    readAsset: (name) => readFile(new URL(`../../public/generated/${name}`, import.meta.url)),
  };
}

export async function runInline<Input, Output, Event>(
  task: Task<Input, Output, Event>,
  input: Input,
  threads: number = 1,
): Promise<Output> {
  return task.run(input, inlineContext(threads), ignore);
}
