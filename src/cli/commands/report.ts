import { Option, type Command } from 'commander';
import { METHODS } from '../../engine/hot-topics/detector-list';
import {
  defaultReportOptions,
  MOST_EXAMPLES,
  MOST_REPORTED_TOPICS,
} from '../../engine/report/report-options';
import { LANGUAGES } from '../../messages/catalogue';
import { addInputOptions } from '../input';
import { addRunOptions, integerBetween } from '../options';
import { timeUnitOption } from '../topic-options';
import type { ReportCommandOptions } from '../write-report';

export default function addReport(program: Command): void {
  const command = program
    .command('report')
    .description('write one HTML page that opens offline, from a corpus or a project file')
    .argument('<files...>', 'files or folders of dated texts, or one project file')
    .requiredOption('--out <page>', 'the HTML file to write')
    .option(
      '--topics <n>',
      'topics to show, besides the pinned ones',
      integerBetween(0, MOST_REPORTED_TOPICS),
      defaultReportOptions.topics,
    )
    .option(
      '--examples <n>',
      'documents to quote for each topic',
      integerBetween(0, MOST_EXAMPLES),
      defaultReportOptions.examples,
    )
    .addOption(
      new Option('--method <name>', "the detector; the project's own, else the default").choices(METHODS),
    )
    .addOption(timeUnitOption())
    .addOption(new Option('--language <code>', 'the language of the page').choices(LANGUAGES).default('en'));
  addInputOptions(addRunOptions(command)).action(async (paths: string[], options: ReportCommandOptions) => {
    const { writeReportFile } = await import('../write-report');
    const { method, timeUnit } = options;
    const seed = command.getOptionValueSource('seed') === 'cli' ? options.seed : undefined;
    await writeReportFile(paths, options, { method, timeUnit, seed });
  });
}
