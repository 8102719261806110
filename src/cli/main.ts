import { Command } from 'commander';
import { version } from '../../package.json';
import { withMemoryExplained } from '../engine/runtime/problems';
import { Refusal } from '../engine/runtime/refusal';
import { warn } from './terminal';

const commands = import.meta.glob<(program: Command) => void>(['./commands/*.ts', '!**/*.test.ts'], {
  eager: true,
  import: 'default',
});

const program = new Command('hibana')
  .description('See what flared up, when, and in which documents.')
  .version(version);
for (const addCommand of Object.values(commands)) addCommand(program);

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (thrown) {
  const error = withMemoryExplained(thrown);
  if (!(error instanceof Refusal)) throw error;
  const { explain } = await import('../messages/explain');
  const { cause, cure, flagCure } = explain(error.problem, 'en');
  warn(`${cause} ${flagCure ?? cure}`);
  process.exitCode = 1;
}
