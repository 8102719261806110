import { ignore, type Context } from '../engine/runtime/task';
import findThemes from '../engine/themes/find-themes.task';
import { plainTheme } from '../engine/themes/plain-theme';
import type { ThemeSettings } from '../engine/themes/settings';
import { loadTerms, type InputOptions } from './input';
import type { Seconds } from './job';
import type { RunOptions } from './options';
import { printJson, warn } from './terminal';

export async function printThemes(
  paths: string[],
  options: InputOptions & RunOptions & ThemeSettings,
  context: Context,
  seconds: Seconds,
): Promise<void> {
  const { corpus, terms } = await loadTerms(paths, options, context);
  if (options.method === 'tag-lda' && corpus.tags.indices.length === 0)
    warn('No document has a tag, so this is plain LDA. --tags-column names the column that holds them.');
  const { overview } = await findThemes.run({ corpus, terms, settings: options, bins: [] }, context, ignore);
  const { tokens, logLikelihoodPerToken, threads } = overview;
  const themes = overview.themes.map((theme) => plainTheme(theme, overview.scale, corpus));
  if (options.json) return printJson({ themes, tokens, logLikelihoodPerToken, threads, seconds });

  const { printTable } = await import('./table');
  const hasTags = themes.some(({ tags }) => tags.length > 0);
  printTable(
    ['Theme', 'Share', 'Mostly from', 'To', 'Words', ...(hasTags ? ['Tags'] : [])],
    themes.map(({ share, time, words, tags }, at) => [
      at + 1,
      `${(100 * share).toFixed(1)}%`.padStart(5),
      time.start ?? '',
      time.end ?? '',
      words.slice(0, 7).join(', '),
      ...(hasTags ? [tags.slice(0, 3).join(', ')] : []),
    ]),
  );
}
