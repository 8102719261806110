import type { Task } from '../engine/runtime/task';

type AnyTask = Task<unknown, unknown, unknown>;

const modules = import.meta.glob<AnyTask>('../engine/**/*.task.ts', { import: 'default' });

/** Loads a task's code on first use, so that a worker holds only what it runs. */
export function loadTask(name: string): Promise<AnyTask> {
  const path = Object.keys(modules).find((candidate) => candidate.endsWith(`/${name}.task.ts`));
  if (!path) throw new Error(`No file defines the task ${name}`);
  return modules[path]();
}
