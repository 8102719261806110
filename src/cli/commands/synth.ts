import type { Command } from 'commander';
import {
  DESIGN_LIMITS,
  DESIGN_NUMBERS,
  paperDesign,
  type DesignNumber,
  type State,
} from '../../engine/evaluation/synthetic/settings';
import { ignore } from '../../engine/runtime/task';
import { addInputOptions, loadCorpus, type InputOptions } from '../input';
import { addRunOptions, integerBetween, type RunOptions } from '../options';
import { printJsonLines } from '../terminal';

type Options = InputOptions &
  RunOptions &
  Partial<Record<DesignNumber, number>> & { state: State; from?: string };

const FLAGS: Record<DesignNumber, [value: string, description: string]> = {
  topics: ['n', 'how many topics to plant (24)'],
  period: ['days', 'how long each topic lasts (5)'],
  together: ['n', 'how many topics form a group (by state: 1, 2, 2, 3)'],
  overlap: ['percent', 'how much of its period a topic shares with the next of its group (0, 50, 100, 100)'],
  documents: ['n', 'how many documents to make (2695)'],
  length: ['words', 'how long each document is (150)'],
};

export default function addSynth(program: Command): void {
  const command = program
    .command('synth')
    .description('make a stream of documents with planted topics, as JSON Lines')
    .option(
      '--state <1-4>',
      'topics come 1 singly, 2 in pairs half overlapping, 3 in pairs, 4 in threes',
      integerBetween(1, 4),
      1,
    )
    .option(
      '--from <file>',
      'learn from its true topics, else its tags; by default from the help-desk sample',
    );
  for (const name of DESIGN_NUMBERS)
    command.option(`--${name} <${FLAGS[name][0]}>`, FLAGS[name][1], integerBetween(...DESIGN_LIMITS[name]));
  addInputOptions(addRunOptions(command)).action(async (options: Options) => {
    const design = paperDesign(options.state, options.seed);
    for (const name of DESIGN_NUMBERS) design[name] = options[name] ?? design[name];
    if (design.together === 1 && design.overlap > 0)
      command.error('hibana: Topics that come singly cannot overlap. Add --together 2, or choose --state 2.');
    const { runJob } = await import('../job');
    await runJob(options, async (context) => {
      const { default: learn } = await import('../../engine/evaluation/synthetic/learn-source.task');
      const { generateStream } = await import('../../engine/evaluation/synthetic/generate');
      const { plainDocuments } = await import('../../engine/corpus/plain-document');
      const corpus =
        options.from === undefined ? undefined : await loadCorpus(options.from, options, context);
      const source = await learn.run({ corpus, settings: { tokenizer: options.tokenizer } }, context, ignore);
      await printJsonLines(plainDocuments(generateStream(source, design).corpus));
    });
  });
}
