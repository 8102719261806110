import type { Command } from 'commander';
import { USUAL_COUNT } from '../../engine/hot-topics/detector-list';
import { MOST_TOPICS } from '../../engine/hot-topics/settings';
import { addTableOptions } from '../input';
import { addRunOptions, integerBetween } from '../options';
import type { CoresOptions } from '../print-cores';

export default function addCores(program: Command): void {
  addTableOptions(addRunOptions(program.command('cores')))
    .description("find a graph's dense cores, which may overlap, by plain SR")
    .argument('<edges>', 'a table of source, target and optional weight')
    .option('--count <k>', 'how many cores to give', integerBetween(1, MOST_TOPICS), USUAL_COUNT)
    .option('--source-column <name>', 'one end of each link')
    .option('--target-column <name>', 'its other end')
    .option('--weight-column <name>', 'its weight, or "none"')
    .action(async (path: string, options: CoresOptions) => {
      const { runJob } = await import('../job');
      const { printCores } = await import('../print-cores');
      await runJob({ ...options, threads: 1 }, (context) => printCores(path, options, context));
    });
}
