import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { Command } from 'commander';
import { Bench, type BenchOptions, type Suite } from './harness/bench';

const folder = new URL('suites/', import.meta.url);
const suites = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''));

const program = new Command('npm run bench --')
  .description('Measures the built app and prints Markdown tables.')
  .argument('<corpora>', 'a folder of corpora as .jsonl.gz')
  .option('--only <suites>', `some of: ${suites.join(',')}`, (names) => names.split(','), suites)
  .option('--peers <folder>', 'the Python peers, to time them in the same run')
  .option('--repeats <n>', 'runs of each quick job; the median counts', Number, 3)
  .option('--no-browser', 'leave Chromium out')
  .parse();
const options = program.opts<BenchOptions & { only: string[] }>();
const unknown = options.only.find((name) => !suites.includes(name));
if (unknown) program.error(`There is no suite ${unknown}. Choose from ${suites.join(', ')}.`);

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
const bench = new Bench(program.args[0], options);
try {
  for (const name of options.only) {
    const { default: suite }: { default: Suite } = await import(new URL(`${name}.ts`, folder).href);
    const started = performance.now();
    try {
      await suite(bench);
    } catch (error) {
      // The other suites' figures are still worth having.
      console.error(`The suite ${name} failed:`, error);
      process.exitCode = 1;
    }
    console.error(`(${name} took ${Math.round((performance.now() - started) / 1000)} s)`);
  }
} finally {
  bench.close();
}
