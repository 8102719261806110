import { Command, InvalidArgumentError } from 'commander';
import { METHODS } from '../../engine/hot-topics/detector-list';
import { addInputOptions, type InputOptions } from '../input';
import { addRunOptions, type RunOptions } from '../options';
import { addTopicOptions, setsTau, topicSettingsOf, type TopicOptions } from '../topic-options';

interface Choice {
  /** As it was typed. */
  name: string;
  method: string;
  own: Partial<TopicOptions & RunOptions>;
}

type Options = InputOptions & RunOptions & TopicOptions & { method?: Choice[] };

const SETTINGS = ['tau', 'alike', 'apart', 'count', 'time-unit', 'seed'];

/** "sr:tau=0.1:time-unit=month": each setting is read as the flag of that name would be. */
function choiceOf(name: string): Choice {
  const [method, ...settings] = name.split(':');
  if (!METHODS.includes(method))
    throw new InvalidArgumentError(`The methods are ${METHODS.join(', ')}; give a setting as in sr:tau=0.1.`);
  if (!settings.every((setting) => SETTINGS.some((known) => setting.startsWith(`${known}=`))))
    throw new InvalidArgumentError(
      `Give a setting as in sr:tau=0.1. The settings are ${SETTINGS.join(', ')}.`,
    );
  const flags = addRunOptions(addTopicOptions(new Command()))
    .configureOutput({ outputError: () => {} })
    .exitOverride(({ message }) => {
      throw new InvalidArgumentError(message.replace(/^error: (.*is invalid\. )?/, ''));
    })
    .parse(
      settings.map((setting) => `--${setting}`),
      { from: 'user' },
    );
  const given = Object.entries(flags.opts()).filter(([key]) => flags.getOptionValueSource(key) === 'cli');
  const own = Object.fromEntries(given);
  if (method !== 'sr' && setsTau(own)) throw new InvalidArgumentError('Only SR has a τ.');
  return { name, method, own };
}

function choices(text: string, earlier: Choice[] = []): Choice[] {
  return [...earlier, ...text.split(',').map((name) => choiceOf(name.trim()))];
}

export default function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('score several methods against the true topics, or match their topics if there are none')
    .argument('<files...>', 'files or folders')
    .option(
      '--method <list>',
      'all unless given, as in fisher,sr:tau=0.1,sr:tau=paper; may be repeated',
      choices,
    );
  addInputOptions(addRunOptions(addTopicOptions(command))).action(
    async (paths: string[], options: Options) => {
      const entries = (options.method ?? METHODS.map(choiceOf)).map(({ name, method, own }) => ({
        name,
        settings: topicSettingsOf(method, { ...options, ...(setsTau(own) && { tau: undefined }), ...own }),
      }));
      const { runJob } = await import('../job');
      await runJob(options, async (context, seconds) => {
        const { printComparison } = await import('../print-comparison');
        await printComparison(paths, options, entries, context, seconds);
      });
    },
  );
}
