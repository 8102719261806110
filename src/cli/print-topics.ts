import findTopics from '../engine/hot-topics/find-topics.task';
import { plainTopic } from '../engine/hot-topics/plain-topic';
import type { TopicSettings } from '../engine/hot-topics/settings';
import { ignore, type Context } from '../engine/runtime/task';
import { loadTerms, type InputOptions } from './input';
import type { Seconds } from './job';
import type { RunOptions } from './options';
import { printJson, warn } from './terminal';

export async function printTopics(
  paths: string[],
  options: InputOptions & RunOptions,
  settings: TopicSettings,
  context: Context,
  seconds: Seconds,
): Promise<void> {
  const { corpus, terms } = await loadTerms(paths, options, context);
  const found = await findTopics.run({ corpus, terms, settings }, context, ignore);
  const topics = found.topics.map((topic) => plainTopic(topic, corpus));
  if (topics.length === 0)
    warn('Nothing flares up more than it would by chance. --count lists the nearest misses.');
  if (options.json) return printJson({ topics, tau: found.tau, seconds });
  if (topics.length === 0) return;

  const { printTable } = await import('./table');
  const ranks = new Map(topics.map(({ id }, at) => [id, at + 1]));
  printTable(
    ['Rank', 'From', 'To', 'Documents', 'Topic', 'Words'],
    topics.map(({ start, end, documents, label, parent, rising, words }, at) => [
      at + 1,
      start,
      end,
      documents.length,
      `${label}${parent ? ` (part of ${ranks.get(parent)})` : ''}${rising ? ' (rising)' : ''}`,
      words.slice(0, 5).join(', '),
    ]),
  );
}
