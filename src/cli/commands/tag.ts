import { Option, type Command } from 'commander';
import { PROTOCOLS } from '../../engine/evaluation/tags/settings';
import { MOST_SUGGESTED, SUGGESTED, TAG_METHODS, TIME_PLACES } from '../../engine/tagging/settings';
import { GAMMA_RANGE, MOST_THEMES } from '../../engine/themes/limits';
import { addInputOptions } from '../input';
import { addRunOptions, integerBetween, numberBetween } from '../options';
import type { TagOptions } from '../print-tags';

const TRAINING_FLAGS = [
  'train',
  'judge',
  'save',
  'method',
  'preset',
  'themes',
  'gamma',
  'timeIn',
  'tokenizer',
];

function mistakeIn({
  train,
  model,
  judge,
  method,
  preset,
  themes,
  gamma,
  timeIn,
}: TagOptions): string | undefined {
  if (!train && !model && !judge)
    return 'There is nothing to learn from. Give a file of tagged documents with --train, or a saved model with --model.';
  if ((gamma ?? timeIn) !== undefined && method && method !== 'tag-tot')
    return 'Only tag-tot has --gamma and --time-in. Use --method tag-tot, or leave them out.';
  if ((preset ?? themes) !== undefined && method === 'blend')
    return 'Only the topic models have --preset and --themes. Use --method tag-lda or tag-tot, or leave them out.';
  if (gamma !== undefined && timeIn === 'score')
    return '--gamma weighs time in inference, which --time-in score leaves out. Give only one of them.';
  return undefined;
}

export default function addTag(program: Command): void {
  const command = program
    .command('tag')
    .description('suggest tags for each document, best first, as JSON Lines')
    .argument('<files...>', 'the documents to tag: files or folders')
    .option('--train <file>', 'learn from the tagged documents of this file or folder')
    .option('--save <model>', 'save what was learnt to this file')
    .addOption(
      new Option('--model <model>', 'use a saved model instead of learning').conflicts(TRAINING_FLAGS),
    )
    .addOption(
      new Option('--judge <protocol>', 'score the taggers on held-out documents of the files instead')
        .choices(PROTOCOLS)
        .conflicts(['train', 'save', 'count']),
    )
    .addOption(
      new Option(
        '--method <name>',
        'blend unless given; tag-tot with any flag that only topic models have',
      ).choices(TAG_METHODS),
    )
    .option('--count <n>', 'tags for each document', integerBetween(1, MOST_SUGGESTED), SUGGESTED)
    .addOption(new Option('--preset <name>', "the paper's exact settings and score").choices(['paper']))
    .option('--themes <k>', 'the number of themes in tag-lda and tag-tot', integerBetween(1, MOST_THEMES))
    .option(
      '--gamma <g>',
      "the weight of time beside each word in tag-tot's inference",
      numberBetween(...GAMMA_RANGE),
    )
    .addOption(new Option('--time-in <place>', 'where tag-tot counts the date').choices(TIME_PLACES));
  addInputOptions(addRunOptions(command)).action(async (paths: string[], options: TagOptions) => {
    const mistake = mistakeIn(options);
    if (mistake) command.error(`hibana: ${mistake}`);
    const { runJob } = await import('../job');
    await runJob(options, async (context) => {
      const { printJudgement, printTags } = await import('../print-tags');
      await (options.judge
        ? printJudgement(paths, options.judge, options, context)
        : printTags(paths, options, context));
    });
  });
}
