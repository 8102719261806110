import { availableParallelism } from 'node:os';
import { InvalidArgumentError, type Command } from 'commander';
import { DEFAULT_SEED, GREATEST_SEED } from '../engine/numbers/random';

const MOST_THREADS = 64;

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export interface RunOptions {
  seed: number;
  threads: number;
  json?: boolean;
}

/** The flags that every command takes. */
export function addRunOptions(command: Command): Command {
  return command
    .option('--json', 'print JSON instead of a table')
    .option('--seed <n>', 'seed for every random choice', integerBetween(0, GREATEST_SEED), DEFAULT_SEED)
    .option(
      '--threads <n>',
      'threads to use',
      integerBetween(1, MOST_THREADS),
      Math.min(availableParallelism(), 8),
    );
}
