import type { Corpus } from '../engine/corpus/corpus';
import { matchTopics } from '../engine/evaluation/matching';
import { scoreTopics, topicsToScore, trueTopicCount } from '../engine/evaluation/topic-scores';
import findTopics from '../engine/hot-topics/find-topics.task';
import { plainTopic } from '../engine/hot-topics/plain-topic';
import { rankedDocuments } from '../engine/hot-topics/search';
import type { TopicSettings } from '../engine/hot-topics/settings';
import type { Topic } from '../engine/hot-topics/topic';
import { ignore, type Context } from '../engine/runtime/task';
import type { Terms } from '../engine/text/terms';
import { loadTerms, type InputOptions } from './input';
import type { Seconds } from './job';
import type { RunOptions } from './options';
import { printTable } from './table';
import { printJson, warn } from './terminal';

interface Entry {
  name: string;
  settings: TopicSettings;
}

interface Comparison {
  json: object;
  header: string[];
  rows: (string | number)[][];
}

async function byScore(
  corpus: Corpus,
  terms: Terms,
  entries: Entry[],
  context: Context,
): Promise<Comparison> {
  const trueTopics = trueTopicCount(corpus.topics);
  const most = topicsToScore(trueTopics);
  const methods = [];
  for (const { name, settings } of entries) {
    const input = { corpus, terms, settings: { ...settings, count: settings.count ?? most } };
    const { curve, area, matches } = scoreTopics(corpus.topics, await rankedDocuments(input, context));
    const named = corpus.topics.names.map((topic, label) => {
      const match = matches[label];
      return {
        topic,
        ...(match ? { ...match, rank: match.rank + 1 } : { rank: null, precision: 0, recall: 0, f: 0 }),
      };
    });
    methods.push({ method: name, curve, area, matches: named });
  }
  const percent = (score: number): string => score.toFixed(1).padStart(5);
  return {
    json: { methods },
    header: ['Method', `F(${trueTopics})`, `F(${most})`, ' Area'],
    rows: methods.map(({ method, curve, area }) => [
      method,
      ...[curve[0].f, curve.at(-1)!.f, area].map(percent),
    ]),
  };
}

async function byMatching(
  corpus: Corpus,
  terms: Terms,
  entries: Entry[],
  context: Context,
): Promise<Comparison> {
  warn(
    "There are no true topics to score against, so the methods' topics are matched instead. If a column has them, name it with --topics-column.",
  );
  const found: Topic[][] = [];
  for (const { settings } of entries)
    found.push((await findTopics.run({ corpus, terms, settings }, context, ignore)).topics);
  const { pairs, stories } = matchTopics(
    found.map((topics) => topics.map(({ documents }) => documents)),
    corpus.size,
  );

  const rows = new Map<number, string[]>();
  for (let rank = 0; found.some((topics) => rank < topics.length); rank++) {
    found.forEach((topics, list) => {
      if (rank >= topics.length) return;
      const story = stories[list][rank];
      if (!rows.has(story)) rows.set(story, [...entries.map(() => '-'), topics[rank].label]);
      rows.get(story)![list] = `#${rank + 1} (${topics[rank].documents.length})`;
    });
  }
  return {
    json: {
      methods: entries.map(({ name }, list) => ({
        method: name,
        curve: [],
        area: null,
        topics: found[list].map((topic) => plainTopic(topic, corpus)),
      })),
      pairs: pairs.map(({ topics, shared, f }) => ({
        topics: topics.map(({ list, rank }) => ({ method: entries[list].name, rank: rank + 1 })),
        shared,
        f,
      })),
    },
    header: [...entries.map(({ name }) => name), 'Topic'],
    rows: [...rows.values()],
  };
}

export async function printComparison(
  paths: string[],
  options: InputOptions & RunOptions,
  entries: Entry[],
  context: Context,
  seconds: Seconds,
): Promise<void> {
  const { corpus, terms } = await loadTerms(paths, options, context);
  const compare = corpus.topics.indices.length > 0 ? byScore : byMatching;
  const { json, header, rows } = await compare(corpus, terms, entries, context);
  if (options.json) printJson({ ...json, seconds });
  else printTable(header, rows);
}
