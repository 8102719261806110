import { Option, type Command } from 'commander';
import { DEFAULT_METHOD, METHODS } from '../../engine/hot-topics/detector-list';
import { addInputOptions, type InputOptions } from '../input';
import { addRunOptions, type RunOptions } from '../options';
import { addTopicOptions, setsTau, topicSettingsOf, type TopicOptions } from '../topic-options';

type Options = InputOptions & RunOptions & TopicOptions & { method?: string };

export default function addTopics(program: Command): void {
  const command = program
    .command('topics')
    .description('find the hot topics, best first')
    .argument('<files...>', 'files or folders')
    .addOption(new Option('--method <name>', `${DEFAULT_METHOD} unless given; sr with a τ`).choices(METHODS));
  addInputOptions(addRunOptions(addTopicOptions(command))).action(
    async (paths: string[], options: Options) => {
      const hasTau = setsTau(options);
      const method = options.method ?? (hasTau ? 'sr' : DEFAULT_METHOD);
      if (hasTau && method !== 'sr')
        command.error(`hibana: Only SR has a τ. Use --method sr, or leave out --tau, --alike and --apart.`);
      const { runJob } = await import('../job');
      await runJob(options, async (context, seconds) => {
        const { printTopics } = await import('../print-topics');
        await printTopics(paths, options, topicSettingsOf(method, options), context, seconds);
      });
    },
  );
}
