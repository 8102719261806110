import { InvalidArgumentError, Option, type Command } from 'commander';
import { DATE_ORDERS, type DateOrder, type ImportChoices, type TableChoices } from '../engine/corpus/choices';
import type { Corpus } from '../engine/corpus/corpus';
import { MOST_ROWS } from '../engine/corpus/limits';
import type { Table } from '../engine/corpus/table';
import { ignore, type Context } from '../engine/runtime/task';
import { defaultTextSettings, TOKENIZERS, type TextSettings } from '../engine/text/settings';
import type { Terms } from '../engine/text/terms';
import { integerBetween } from './options';

export interface InputOptions extends TableChoices, TextSettings {
  textColumn?: string[];
  titleColumn?: string;
  dateColumn?: string[];
  idColumn?: string;
  tagsColumn?: string[];
  topicsColumn?: string[];
  dateOrder?: DateOrder;
  zone?: number;
  tagSeparators?: string;
  keepWildDates?: boolean;
  keepHtml?: boolean;
}

const NONE = 'none';

function collect(name: string, earlier: string[] = []): string[] {
  return [...earlier, name];
}

function separator(text: string): string {
  if (text === '') throw new InvalidArgumentError('Give a character, or the word tab.');
  return text === 'tab' || text === '\\t' ? '\t' : text;
}

function zoneMinutes(text: string): number {
  if (/^(z|utc)$/i.test(text)) return 0;
  const [, sign, hours, minutes = 0] = /^([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$/.exec(text) ?? [];
  if (!sign) throw new InvalidArgumentError('Give an offset such as +09:00 or -05:00, or UTC.');
  return (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}

/** The flags that override the guesses made in reading any table. */
export function addTableOptions(command: Command): Command {
  return command
    .optionsGroup('Reading the file (each is guessed unless given):')
    .option('--encoding <name>', 'such as utf-8, shift_jis or windows-1252')
    .option('--separator <character>', 'what separates the cells, such as ";" or tab', separator)
    .option('--header-row <n>', 'the row with the column names; 0 if none', integerBetween(0, MOST_ROWS))
    .option('--sheet <name>', 'the sheet of a workbook, by name or number')
    .optionsGroup('Options:');
}

/** The flags that override each guess made on import. */
export function addInputOptions(command: Command): Command {
  return addTableOptions(command)
    .optionsGroup(`Understanding it (each is guessed unless given; a column may be "${NONE}"):`)
    .option('--text-column <name>', 'the text; repeat it to join several columns', collect)
    .option('--title-column <name>', 'the title')
    .option('--date-column <name>', 'the date; repeat it for parts, such as date and time', collect)
    .option('--id-column <name>', 'the id; with none, rows are numbered')
    .option('--tags-column <name>', 'the tags; may be repeated', collect)
    .option('--topics-column <name>', 'the true topics, for scoring; may be repeated', collect)
    .addOption(new Option('--date-order <order>', 'how to read 01/02/03').choices(DATE_ORDERS))
    .option('--zone <offset>', 'the time zone of the corpus, such as +09:00', zoneMinutes)
    .option('--tag-separators <characters>', 'what separates the tags in a cell; "" for nothing')
    .option('--keep-wild-dates', 'keep rows dated far from all the others')
    .option('--keep-html', 'leave HTML in the texts as it is')
    .addOption(
      new Option('--tokenizer <name>', 'whitespace takes the text as ready-made tokens')
        .choices(TOKENIZERS)
        .default(defaultTextSettings.tokenizer),
    )
    .optionsGroup('Options:');
}

function choicesOf(options: Partial<InputOptions>): ImportChoices {
  const one = (name?: string): string | null | undefined => (name === NONE ? null : name);
  const many = (names?: string[]): string[] | undefined => names?.filter((name) => name !== NONE);
  return {
    encoding: options.encoding,
    separator: options.separator,
    headerRow: options.headerRow,
    sheet: options.sheet,
    text: many(options.textColumn),
    title: one(options.titleColumn),
    date: many(options.dateColumn),
    id: one(options.idColumn),
    tags: many(options.tagsColumn),
    topics: many(options.topicsColumn),
    dateOrder: options.dateOrder,
    zoneMinutes: options.zone,
    tagSeparators: options.tagSeparators,
    keepWildDates: options.keepWildDates,
    keepHtml: options.keepHtml,
  };
}

/** Reads files or folders as one corpus, and warns of whatever was left out. */
export async function loadCorpus(
  paths: string | string[],
  options: Partial<InputOptions>,
  context: Context,
): Promise<Corpus> {
  const { importPaths } = await import('./input-files');
  return importPaths([paths].flat(), choicesOf(options), context);
}

/** The same with the corpus's words. */
export async function loadTerms(
  paths: string | string[],
  options: InputOptions,
  context: Context,
): Promise<{ corpus: Corpus; terms: Terms }> {
  const [corpus, { default: extractTerms }] = await Promise.all([
    loadCorpus(paths, options, context),
    import('../engine/text/extract-terms.task'),
  ]);
  const settings = { tokenizer: options.tokenizer };
  return { corpus, terms: await extractTerms.run({ corpus, settings }, context, ignore) };
}

/** Reads files or folders as a plain table, such as a list of edges. */
export async function loadTable(paths: string | string[], options: TableChoices): Promise<Table> {
  const { readPaths } = await import('./input-files');
  return readPaths([paths].flat(), options);
}
