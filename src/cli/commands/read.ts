import type { Command } from 'commander';
import { addInputOptions, loadCorpus, type InputOptions } from '../input';
import { addRunOptions, type RunOptions } from '../options';
import { printJsonLines } from '../terminal';

export default function addRead(program: Command): void {
  addInputOptions(addRunOptions(program.command('read')))
    .description('print the documents as they were understood, as JSON Lines')
    .argument('<files...>', 'files or folders')
    .action(async (paths: string[], options: InputOptions & RunOptions) => {
      const { runJob } = await import('../job');
      const { plainDocuments } = await import('../../engine/corpus/plain-document');
      await runJob({ ...options, threads: 1 }, async (context) => {
        await printJsonLines(plainDocuments(await loadCorpus(paths, options, context)));
      });
    });
}
