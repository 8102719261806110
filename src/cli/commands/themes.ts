import { Option, type Command } from 'commander';
import { GAMMA_RANGE, MOST_SWEEPS, MOST_THEMES, PRIOR_RANGE } from '../../engine/themes/limits';
import { defaultThemeSettings, THEME_METHODS, type ThemeSettings } from '../../engine/themes/settings';
import { addInputOptions, type InputOptions } from '../input';
import { addRunOptions, integerBetween, numberBetween, type RunOptions } from '../options';

export default function addThemes(program: Command): void {
  const { method, sweeps, beta, gamma } = defaultThemeSettings;
  const command = program
    .command('themes')
    .description('learn the themes of a corpus, and when each was written about')
    .argument('<files...>', 'files or folders')
    .addOption(
      new Option('--method <name>', 'learn from words; words and tags; or words, tags and dates')
        .choices(THEME_METHODS)
        .default(method),
    )
    .option(
      '--count <k>',
      'how many themes; 3 to 50 by the corpus’s size unless given',
      integerBetween(1, MOST_THEMES),
    )
    .option('--sweeps <n>', 'passes over the corpus', integerBetween(1, MOST_SWEEPS), sweeps)
    .option(
      '--alpha <a>',
      'prior on each theme in a document; learnt unless given',
      numberBetween(...PRIOR_RANGE),
    )
    .option('--beta <b>', 'prior on each word in a theme', numberBetween(...PRIOR_RANGE), beta)
    .option(
      '--gamma <g>',
      'weight of the dates in tag-tot; the paper’s is 1',
      numberBetween(...GAMMA_RANGE),
      gamma,
    );
  addInputOptions(addRunOptions(command)).action(
    async (paths: string[], options: InputOptions & RunOptions & ThemeSettings) => {
      if (
        options.method !== 'tag-tot' &&
        options.gamma > 0 &&
        command.getOptionValueSource('gamma') === 'cli'
      )
        command.error('hibana: Only tag-tot weighs the dates. Use --method tag-tot, or leave out --gamma.');
      const { runJob } = await import('../job');
      await runJob(options, async (context, seconds) => {
        const { printThemes } = await import('../print-themes');
        await printThemes(paths, options, context, seconds);
      });
    },
  );
}
